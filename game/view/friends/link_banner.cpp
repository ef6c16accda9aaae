#include "game/view/friends/link_banner.hpp"

#include "game/view/paint/materials.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/sprites.hpp"
#include "game/view/paint/text_fitting.hpp"

namespace battleship {

void drawLinkBanner(Canvas& canvas, std::string_view trouble, float presence) {
    const Canvas::Layer layer(canvas, presence, {0, -10 * (1 - presence)});
    // From one corner button to the other, so that it cuts no name in two.
    const Rect plate = canvas.viewport().bounds().inset(56, 6).topPart(52);
    drawHalo(canvas, plate, 0, 14, theme::black.faded(0.5F));
    drawKey(canvas, plate, theme::inks.red);
    Rect words = plate.inset(10, 4);
    drawIcon(canvas, "warning", words.cutLeft(30, theme::gap).centre(), 24, theme::foam);
    drawCentredParagraph(canvas, trouble, words, theme::label.sized(15));
}

}  // namespace battleship

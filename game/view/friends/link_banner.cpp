#include "game/view/friends/link_banner.hpp"

#include <algorithm>

#include "game/view/paint/materials.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/sprites.hpp"
#include "game/view/paint/text_fitting.hpp"

namespace battleship {

void drawLinkBanner(Canvas& canvas, std::string_view trouble, float presence) {
    const Canvas::Layer layer(canvas, presence, {0, -10 * (1 - presence)});
    const TextStyle style = theme::label.sized(15);
    const float width = std::min(980.0F, canvas.widthOf(trouble, style) + 4);
    const float height =
        14 + lineHeight(style) * (wrap(canvas, trouble, width, style).size() > 1 ? 2.0F : 1.0F);
    const Rect plate{stage.centre().x - width / 2 - 30, canvas.viewport().bounds().y + 62,
                     width + 60, height};
    drawHalo(canvas, plate, 0, 14, theme::black.faded(0.5F));
    drawKey(canvas, plate, theme::inks.red);
    drawIcon(canvas, "warning", plate.at(0, 0.5F) + Vec2{24, 0}, 20, theme::foam);
    drawCentredParagraph(canvas, trouble, {plate.x + 44, plate.y + 4, width, height - 8}, style);
}

}  // namespace battleship

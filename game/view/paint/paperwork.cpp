#include "game/view/paint/paperwork.hpp"

#include <array>

#include "engine/text/unicode.hpp"
#include "game/view/paint/materials.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/sprites.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {

void drawPencil(Canvas& canvas, PencilMark mark, const Rect& area, Colour colour) {
    constexpr std::array pictures{"frame/pencil-ring", "frame/pencil-tick", "frame/pencil-cross",
                                  "frame/pencil-line"};
    drawSprite(canvas, {{pictures[static_cast<std::size_t>(mark)]}},
               {area.centre(), area.size(), colour});
}

void drawStamp(Canvas& canvas, std::string_view word, const Rect& area, Colour ink) {
    fillRect(canvas, area, ink.faded(0.1F));
    // Ruled above and below only, since a box would pass for a button.
    for (const float edge : {0.0F, 1.0F}) {
        drawRule(canvas, area.at(0, edge), area.at(1, edge), ink.faded(0.8F), 2);
        const Rect inner = area.inset(0, 3.5F);
        drawRule(canvas, inner.at(0, edge), inner.at(1, edge), ink.faded(0.45F));
    }
    drawFitted(canvas, upperCase(word), area.centre(), area.width - 14,
               theme::heading.sized(area.height * 0.6F).in(ink).centred());
}

void printTitleBand(Canvas& canvas, const Rect& band, std::string_view title, Colour colour) {
    fillRect(canvas, band, colour);
    drawInside(canvas, upperCase(title), band.inset(theme::gap, 0), theme::heading.centred());
}

void drawSlip(Canvas& canvas, const Rect& area, std::string_view message, Colour ink) {
    drawPaper(canvas, area);
    drawCentredParagraph(canvas, message, area.inset(12, 3), theme::printed.in(ink).centred());
}

}  // namespace battleship

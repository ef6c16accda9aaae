#include "game/view/menus/stored_card.hpp"

#include <algorithm>

#include "engine/text/unicode.hpp"
#include "game/view/paint/materials.hpp"
#include "game/view/paint/sprites.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {

float cardZoom(const Rect& sheet, Vec2 size) {
    return std::clamp(std::min(sheet.width / size.x, sheet.height / size.y), 1.0F, 1.3F);
}

void printCardHead(Canvas& canvas, const Rect& head, std::string_view headline, Colour ink,
                   std::string_view subtitle, float zoom) {
    drawFitted(canvas, upperCase(headline), head.at(0, 0.26F), head.width - 30,
               theme::heading.sized(24 * zoom).in(ink));
    drawFitted(canvas, subtitle, head.at(0, 0.76F), head.width,
               theme::label.sized(16 * zoom).in(theme::ink));
}

void printCardFoot(Canvas& canvas, Rect foot, std::string_view details, float zoom) {
    const Rect play = foot.cutRight(44 * zoom, theme::gap);
    drawKey(canvas, play);
    drawIcon(canvas, "play", play.centre(), 18 * zoom, theme::foam);
    drawInside(canvas, details, foot, theme::printed.sized(14 * zoom));
}

}  // namespace battleship

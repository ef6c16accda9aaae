#include "game/view/friends/battle_card.hpp"

#include <algorithm>
#include <cmath>

#include "game/language/translation.hpp"
#include "game/present/timing/easing.hpp"
#include "game/view/paint/materials.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/sprites.hpp"
#include "game/view/paint/text_fitting.hpp"

namespace battleship {

void printBattleCard(Canvas& canvas, const Rect& sheet, std::string_view host,
                     std::string_view rules) {
    Rect inside = sheet.inset(14, 10);
    const Rect crest = inside.cutLeft(std::min(inside.height, 88.0F), 12);
    drawCrest(canvas, Side::Blue, crest.centre(), crest.width);
    const Rect key = inside.cutBottom(32).rightPart(110);
    drawKey(canvas, key);
    drawInside(canvas, tr("Ask to join"), key.inset(4, 0), theme::label.sized(14).centred());
    drawInside(canvas, host, inside.row(0, 2), theme::label.sized(22).in(theme::inks.blue));
    drawInside(canvas, tr("{name} rules", rules), inside.row(1, 2), theme::printed);
}

void drawListening(Canvas& canvas, const Rect& area, std::string_view note, float time) {
    Rect middle = Rect::around(area.centre(), {area.width, std::min(area.height, 220.0F)});
    drawCentredParagraph(canvas, note, middle.cutBottom(50), theme::body.centred());
    drawRadioWaves(canvas, middle.centre(), middle.height / 2, theme::foam, time);
}

void drawRadioWaves(Canvas& canvas, Vec2 centre, float radius, Colour colour, float time) {
    constexpr int rings = 3;
    for (int ring = 0; ring < rings; ++ring) {
        const float spread = std::fmod(time / 3 + toFloat(ring) / rings, 1.0F);
        const float reach = radius * mix(0.45F, 1, spread);
        strokeRounded(canvas, Rect::around(centre, {2 * reach, 2 * reach}), reach,
                      colour.faded(0.7F * (1 - spread) * progress(spread, 0, 0.1F)), 2);
    }
    drawIcon(canvas, "radio", centre, 0.56F * radius, colour);
}

}  // namespace battleship

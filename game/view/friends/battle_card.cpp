#include "game/view/friends/battle_card.hpp"

#include <algorithm>

#include "game/language/translation.hpp"
#include "game/view/friends/radio_waves.hpp"
#include "game/view/paint/materials.hpp"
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

}  // namespace battleship

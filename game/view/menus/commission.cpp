#include "game/view/menus/commission.hpp"

#include <algorithm>

#include "engine/text/unicode.hpp"
#include "game/language/translation.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/view/paint/paperwork.hpp"
#include "game/view/paint/sprites.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {

void printCommission(Canvas& canvas, const Rect& sheet, Side side, std::string_view overName) {
    Rect inside = sheet.inset(16, 8);
    printTitleBand(canvas, inside.cutTop(36, 6), navyName(side), theme::inks[side]);
    const Rect crest = inside.leftPart(0.38F * inside.width);
    drawCrest(canvas, side, crest.centre(), 0.9F * std::min(crest.width, crest.height));
    drawInside(canvas, overName, nameLineOn(sheet).moved({0, -38}),
               theme::label.sized(18).in(theme::inks[side]));
}

void drawVersus(Canvas& canvas, const PerSide<Rect>& sheets) {
    drawOnSea(canvas, upperCase(tr("vs")), mix(sheets.blue.centre(), sheets.red.centre(), 0.5F), 50,
              theme::title.in(theme::brightBrass).centred());
}

Rect nameLineOn(const Rect& sheet) {
    return Rect::around(sheet.at(0.68F, 0.5F) + Vec2{0, 36}, {240, theme::buttonHeight});
}

}  // namespace battleship

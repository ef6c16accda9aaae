#include "game/view/deployment/handover_page.hpp"

#include "engine/text/unicode.hpp"
#include "game/language/translation.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/view/paint/fittings.hpp"
#include "game/view/paint/materials.hpp"
#include "game/view/paint/paperwork.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/sprites.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {

void drawHandover(Canvas& canvas, const Rect& sheet, Side side, std::string_view headline,
                  std::string_view advice) {
    const Colour ink = theme::inks[side];
    drawPaper(canvas, sheet.moved({9, 7}), theme::paper.dimmed(0.8F));
    drawPaper(canvas, sheet, theme::manila);
    const Rect ribbon = sheet.topPart(152).bottomPart(52);
    fillRect(canvas, ribbon, ink.faded(0.9F));
    for (const float edge : {0.14F, 0.86F})
        drawRule(canvas, ribbon.at(0, edge), ribbon.at(1, edge), theme::paper.faded(0.6F), 2);
    drawPaperClip(canvas, sheet.at(0.06F, 0));
    drawStamp(canvas, tr("Eyes only"), sheet.inset(28).topPart(42).rightPart(170), ink);
    drawCrest(canvas, side, ribbon.centre(), 200);

    Rect words = sheet.inset(32, 24).bottomPart(156);
    drawInside(canvas, upperCase(navyName(side)), words.cutTop(30),
               theme::caption.sized(15).in(ink).centred());
    drawInside(canvas, upperCase(headline), words.cutTop(60),
               theme::title.sized(36).in(theme::ink).centred());
    drawCentredParagraph(canvas, advice, words, theme::typed.sized(17).centred());
}

}  // namespace battleship

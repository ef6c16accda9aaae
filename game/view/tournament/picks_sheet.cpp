#include "game/view/tournament/picks_sheet.hpp"

#include "engine/text/unicode.hpp"
#include "game/language/translation.hpp"
#include "game/present/wording/tournament_words.hpp"
#include "game/view/paint/fittings.hpp"
#include "game/view/paint/materials.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {

void drawPicksSheet(Canvas& canvas, const Rect& area, const PickScore& score) {
    drawPaper(canvas, area, theme::manila);
    drawPaperClip(canvas, area.at(0, 0) + Vec2{22, -6});
    Rect inside = area.inset(theme::pad, 8);
    drawInside(canvas, upperCase(tr("Your picks")), inside.cutTop(24, 2),
               theme::caption.sized(14).in(theme::inks.red).centred());
    if (score.made > 0) {
        const Rect figures = inside.cutTop(0.5F * inside.height);
        drawInside(canvas, picksRight(score), figures.column(0, 2, theme::gap),
                   theme::label.sized(22).in(theme::ink).centred());
        drawInside(canvas, pointsInWords(score.points), figures.column(1, 2, theme::gap),
                   theme::label.sized(22).in(theme::inks.blue).centred());
    }
    drawCentredParagraph(canvas, verdictOnPicks(score), inside, theme::printed.centred());
}

}  // namespace battleship

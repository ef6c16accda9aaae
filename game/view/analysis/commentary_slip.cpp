#include "game/view/analysis/commentary_slip.hpp"

#include "game/language/translation.hpp"
#include "game/present/timing/easing.hpp"
#include "game/view/paint/materials.hpp"
#include "game/view/paint/paperwork.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {

void drawCommentary(Canvas& canvas, const Rect& area, const Commentator& commentator) {
    const auto& headline = commentator.headline();
    if (!headline) return drawSlip(canvas, area, commentator.line(), theme::ink);

    const float freshness = 1 - progress(headline->age, 0.4F, 2);
    drawPaper(canvas, area, mix(theme::paper, theme::brightBrass, freshness));
    fillRect(canvas, area.leftPart(6), theme::inks[headline->side]);
    fillRect(canvas, area.rightPart(6), theme::inks[headline->side]);

    Rect words = area.inset(14, 3);
    const TextStyle small = theme::printed.sized(14).centred();
    // A salvo's long line gives way.
    if (fits(canvas, commentator.line(), words.width, small))
        drawInside(canvas, commentator.line(), words.cutBottom(0.42F * words.height), small);
    const float arrival = easeOut(progress(headline->age, 0, 0.25F));
    const Canvas::Layer typed(canvas, arrival, {0, 6 * (1 - arrival)});
    drawInside(canvas,
               commentator.hasMovedOn()
                   ? tr("Move {move}: {headline}", headline->turn, headline->text)
                   : headline->text,
               words, theme::label.sized(19).in(theme::inks[headline->side]).centred());
}

}  // namespace battleship

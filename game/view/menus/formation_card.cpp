#include "game/view/menus/formation_card.hpp"

#include <utility>

#include "game/language/translation.hpp"
#include "game/view/menus/stored_card.hpp"
#include "game/view/paint/paperwork.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {

FormationCard::FormationCard(Formation formation, Side side)
    : formation_(std::move(formation)), chart_(formation_.rules, side, formation_.fleet) {}

void FormationCard::print(Canvas& canvas, const Rect& sheet) const {
    const float zoom = cardZoom(sheet, size);
    const bool fits = formation_.fit == Formation::Fit::Fits;
    Rect rest = sheet.inset(12 * zoom, 8);
    const Rect head = rest.cutTop(34 * zoom, 2);
    drawInside(canvas, formation_.name,
               head.leftPart(head.width - (formation_.file.empty() ? 0.0F : 28.0F)),
               theme::label.sized(17 * zoom).in(theme::ink));

    const TextStyle note =
        theme::printed.sized(14 * zoom).in(fits ? theme::ink : theme::inks.red).centred();
    if (formation_.fit == Formation::Fit::Faulty) {
        rest.cutTop(theme::pad);
        drawStamp(canvas, tr("Faulty file"), rest.cutTop(36 * zoom, theme::pad).inset(20, 0),
                  theme::inks.red);
        drawParagraph(canvas, formation_.note, rest, note);
        return;
    }
    drawCentredParagraph(canvas, formation_.note, rest.cutBottom(40 * zoom, 2), note);
    chart_.draw(canvas, rest);
    if (fits) return;
    const BoardLayout board = chart_.boardIn(rest);
    fillRect(canvas, board.water().inset(-2), theme::paper.faded(0.42F));
    if (formation_.trouble)
        drawPencil(canvas, PencilMark::Ring,
                   board.areaOf(*formation_.trouble).inset(-0.7F * board.cellSize()),
                   theme::inks.red.dimmed(1.3F));
}

}  // namespace battleship

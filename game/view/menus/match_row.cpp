#include "game/view/menus/match_row.hpp"

#include "game/language/translation.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/view/paint/sprites.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {
namespace {

std::string standingOf(const Record& record) {
    if (!record.winner()) return record.fleets.red.empty() ? tr("Deploying") : tr("Under way");
    const std::string verdict = verdictOn(record.setup, *record.winner());
    return record.endsInSurrender() ? tr("{verdict} by surrender", verdict) : verdict;
}

}  // namespace

void drawMatchRow(Canvas& canvas, Rect row, const Record& record) {
    row.cutLeft(56);
    drawInside(canvas, pairingOf(record.setup), row.cutLeft(230, 14), theme::label);
    drawInside(canvas, trConfig(record.setup.rules->name), row.cutLeft(130, 15), theme::body);
    const Rect crest = row.cutLeft(30, 9);
    if (record.winner()) drawCrest(canvas, *record.winner(), crest.centre(), crest.width);
    drawInside(canvas, standingOf(record), row.cutLeft(184, 16), theme::body);
    drawInside(canvas, withAid(lengthOf(record), record), row.cutLeft(150, 10), theme::note);
    drawInside(canvas, record.date, row.leftPart(136), theme::note.aligned(Align::Right));
}

}  // namespace battleship

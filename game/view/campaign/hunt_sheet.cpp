#include "game/view/campaign/hunt_sheet.hpp"

#include <algorithm>
#include <array>

#include "engine/campaign/daily_hunt.hpp"
#include "engine/text/unicode.hpp"
#include "game/language/translation.hpp"
#include "game/present/layout/campaign_layout.hpp"
#include "game/present/wording/date_words.hpp"
#include "game/present/wording/hunt_words.hpp"
#include "game/present/wording/rules_words.hpp"
#include "game/view/campaign/orders_panel.hpp"
#include "game/view/paint/fittings.hpp"
#include "game/view/paint/materials.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {
namespace {

void printFigure(Canvas& canvas, Rect box, const std::string& name, const std::string& figure) {
    fillRect(canvas, box, theme::inks.blue.faded(0.09F));
    drawInside(canvas, name, box.cutBottom(22).inset(2, 0),
               theme::note.sized(13).in(theme::ink).centred());
    drawInside(canvas, figure, box, theme::label.sized(26).in(theme::inks.blue).centred());
}

/// They differ in size too, for those who cannot tell the colours.
void printTurnSquare(Canvas& canvas, const Rect& square, std::size_t outcome) {
    constexpr std::array colours{Colour::hex(0x4F8FC0), theme::fire, theme::redPencil};
    fillRounded(canvas, square.inset(square.width * (0.3F - 0.12F * toFloat(outcome))), 2,
                colours[outcome]);
}

}  // namespace

void printHuntTrace(Canvas& canvas, const Rect& area, const HuntResult& result) {
    if (!result.finished()) return;
    Rect squares = area;
    const Rect key = squares.cutBottom(18, 2);
    const std::array names{tr("Miss"), tr("Hit"), tr("Sunk")};
    for (int outcome = 0; outcome < std::ssize(names); ++outcome) {
        Rect entry = key.column(outcome, names.size());
        printTurnSquare(canvas, entry.cutLeft(entry.height, 2), outcome);
        drawInside(canvas, names[outcome], entry, theme::note.sized(13).in(theme::ink));
    }
    drawInside(canvas, tr("Turn by turn"), squares.cutTop(16, 2),
               theme::note.sized(13).in(theme::ink));
    // More to a row than a grid has, or it would pass for a map.
    int columns = 17;
    const auto rows = [&] { return (result.turns + columns - 1) / columns; };
    while (columns < result.turns &&
           squares.width / toFloat(columns) * toFloat(rows()) > squares.height)
        ++columns;
    const float pitch = squares.width / toFloat(columns);
    const float top = squares.centre().y - pitch * toFloat(rows()) / 2;
    for (int turn = 0; turn < result.turns; ++turn) {
        const int row = turn / columns;
        printTurnSquare(
            canvas,
            {squares.x + pitch * toFloat(turn % columns), top + pitch * toFloat(row), pitch, pitch},
            HuntResult::marks.find(result.trace[turn]));
    }
}

void drawHuntScore(Canvas& canvas, const Rect& slip, int turns, int par) {
    drawPaper(canvas, slip, theme::manila);
    printFigure(canvas, slip.inset(6).column(0, 2, 6), tr("Turns taken"), std::to_string(turns));
    printFigure(canvas, slip.inset(6).column(1, 2, 6), tr("Par"), std::to_string(par));
}

HuntSheet::HuntSheet(Day day, Day today, const HuntLog& hunts, bool underWay)
    : day_(day),
      rules_(Record::of(dailyHunt(day)).setup.rules),
      caveat_(underWay ? tr("You have left this hunt under way.") : whyPractice(day, today, hunts)),
      streak_(hunts.streakOn(today)),
      longestStreak_(hunts.longestStreak()) {
    if (const HuntResult* result = hunts.on(day)) result_ = *result;
}

void HuntSheet::draw(Canvas& canvas, const Rect& sheet, std::optional<int> par) const {
    drawPaper(canvas, sheet, theme::manila);
    drawPaperClip(canvas, sheet.at(1, 0) - Vec2{34, 4});
    const layout::SheetHalves halves(sheet, 0.52F);
    printGround(canvas, halves.first);
    printStanding(canvas, halves.second, result_ && result_->par > 0 ? result_->par : par);
}

void HuntSheet::printGround(Canvas& canvas, Rect area) const {
    printOrdersHeading(canvas, area,
                       joined({weekdayInWords(std::chrono::weekday(day_)), dayInWords(day_)}),
                       trConfig(rules_->name), 12);
    waters_.draw(canvas, area.cutLeft(std::min(area.height, 0.48F * area.width), 14));
    drawCentredParagraph(
        canvas,
        joined(
            {withFullStop(tr("Their fleet: {ships}", fleetInWords(rules_->fleets.red))),
             rules_->shipsMayTouch ? "" : tr("Ships may not touch."),
             rules_->showsWrecks ? "" : tr("Wrecks stay hidden."),
             tr("You hunt alone, with {supply} supply and no more to come.", rules_->supply.start)},
            " "),
        area, theme::printed);
}

void HuntSheet::printStanding(Canvas& canvas, Rect area, std::optional<int> par) const {
    const Rect figures = area.cutTop(66, 8);
    printFigure(canvas, figures.column(0, 3, 8), tr("Par, in turns"),
                par ? std::to_string(*par) : "…");
    printFigure(canvas, figures.column(1, 3, 8), tr("Streak"), std::to_string(streak_));
    printFigure(canvas, figures.column(2, 3, 8), tr("Longest streak"),
                std::to_string(longestStreak_));
    drawCentredParagraph(
        canvas,
        caveat_.empty() ? tr("Your first try counts. You may leave it and come back.") : caveat_,
        area.cutBottom(42), theme::note.in(theme::inks.red).centred());
    if (!result_)
        return drawCentredParagraph(canvas,
                                    tr("Sink them all in as few turns as you can. Par is what "
                                       "the best computer player needs for this same fleet."),
                                    area, theme::printed.centred());
    drawInside(canvas, huntResultInWords(*result_), area.cutTop(28),
               theme::label.sized(18).in(theme::ink).centred());
    printHuntTrace(canvas, area, *result_);
}

}  // namespace battleship

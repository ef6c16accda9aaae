#include "game/view/campaign/hunt_calendar.hpp"

#include "engine/text/unicode.hpp"
#include "game/language/translation.hpp"
#include "game/present/wording/date_words.hpp"
#include "game/present/wording/hunt_words.hpp"
#include "game/view/campaign/stars.hpp"
#include "game/view/paint/materials.hpp"
#include "game/view/paint/paperwork.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/text_fitting.hpp"

namespace battleship {
namespace {

constexpr int daysInAWeek = 7;

/// Counting from the Monday of the month's first week.
int slotInMonth(std::chrono::year_month_day day) {
    const std::chrono::weekday first(Day(day.year() / day.month() / 1));
    return static_cast<int>(first.iso_encoding() + static_cast<unsigned>(day.day())) - 2;
}

}  // namespace

CalendarPage::CalendarPage(const Rect& sheet, std::chrono::year_month month)
    : sheet_(sheet), month_(month) {}

Rect CalendarPage::placeOf(Day day) const {
    const int weeks = slotInMonth(month_ / std::chrono::last) / daysInAWeek + 1;
    const int slot = slotInMonth(day);
    return days_.row(slot / daysInAWeek, weeks, 3).column(slot % daysInAWeek, daysInAWeek, 3);
}

void CalendarPage::draw(Canvas& canvas) const {
    drawPaper(canvas, sheet_);
    fillRect(canvas, heading_, theme::inks.blue);
    drawInside(canvas, upperCase(monthInWords(month_)), heading_.inset(60, 0),
               theme::title.sized(24).centred());
    for (int day = 0; day < daysInAWeek; ++day)
        drawInside(canvas, weekdayHeading(std::chrono::weekday(day + 1)),
                   weekdays_.column(day, daysInAWeek, 3),
                   theme::note.sized(13).in(theme::ink).centred());
}

CalendarDay::CalendarDay(const Rect& area, Day day, Day today, const HuntLog& hunts, Day& chosen)
    : Widget(area), day_(day), today_(today), chosen_(chosen) {
    if (const HuntResult* result = hunts.on(day)) result_ = *result;
    enabledWhen([this] { return day_ <= today_; });
}

void CalendarDay::draw(Canvas& canvas) const {
    const bool finished = result_ && result_->finished();
    const Rect box = area();
    if (enabled())
        fillRect(canvas, box, finished ? theme::sides.blue.faded(0.28F) : theme::white.faded(0.3F));
    fillRect(canvas, box, theme::brightBrass.faded(day_ == today_ ? 0.7F : 0.5F * hover.value()));
    const bool chosen = chosen_ == day_;
    strokeRounded(canvas, box, 0, chosen ? theme::redPencil : theme::ink.faded(0.2F),
                  chosen ? 3 : 1);
    canvas.text(std::to_string(static_cast<unsigned>(std::chrono::year_month_day(day_).day())),
                box.topLeft() + Vec2{8, 15},
                theme::label.in(theme::ink.faded(enabled() ? 1 : 0.5F)));
    const Rect middle = box.bottomPart(box.height - 24).inset(4, 2);
    if (finished) {
        const bool under = result_->turns < result_->par;
        drawInside(canvas, parDifference(*result_), middle,
                   theme::label.sized(22)
                       .in(result_->turns > result_->par ? theme::ink : theme::inks.blue)
                       .centred());
        if (under && !result_->hinted) drawStar(canvas, box.at(1, 0) + Vec2{-16, 15}, 22, true, {});
    } else if (result_) {
        drawPencil(canvas, PencilMark::Cross, Rect::around(middle.centre(), {44, 30}),
                   theme::redPencil);
    } else if (day_ == today_) {
        drawInside(canvas, tr("Today"), middle, theme::label.in(theme::inks.red).centred());
    }
}

}  // namespace battleship

#pragma once

#include <chrono>
#include <optional>

#include "engine/campaign/hunt_log.hpp"
#include "game/view/widgets/widget.hpp"

namespace battleship {

/// A month's page of a wall calendar, with its weeks from Monday.
class CalendarPage {
public:
    CalendarPage(const Rect& sheet, std::chrono::year_month month);

    Rect heading() const { return heading_; }
    /// `day` is in this month.
    Rect placeOf(Day day) const;
    /// All but the days.
    void draw(Canvas& canvas) const;

private:
    Rect sheet_;
    std::chrono::year_month month_;
    Rect days_ = sheet_.inset(14, 12);
    Rect heading_ = days_.cutTop(44, 6);
    Rect weekdays_ = days_.cutTop(24, 2);
};

/// One day on it, with how its hunt went.
class CalendarDay final : public Widget {
public:
    CalendarDay(const Rect& area, Day day, Day today, const HuntLog& hunts, Day& chosen);

    void draw(Canvas& canvas) const override;
    void activate() override { chosen_ = day_; }
    Sound sound() const override { return Sound::Paper; }

private:
    Day day_;
    Day today_;
    std::optional<HuntResult> result_;
    Day& chosen_;
};

}  // namespace battleship

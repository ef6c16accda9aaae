#pragma once

#include <optional>
#include <string>

#include "engine/campaign/hunt_log.hpp"
#include "game/view/ocean/small_chart.hpp"

namespace battleship {

/// A square for each turn, by the best that it did.
void printHuntTrace(Canvas& canvas, const Rect& area, const HuntResult& result);
/// The turns taken so far, against par.
void drawHuntScore(Canvas& canvas, const Rect& slip, int turns, int par);

/// The orders for one day's hunt, and how it went.
class HuntSheet {
public:
    HuntSheet(Day day, Day today, const HuntLog& hunts, bool underWay);

    /// `par` is nothing while it is being worked out.
    void draw(Canvas& canvas, const Rect& sheet, std::optional<int> par) const;

private:
    void printGround(Canvas& canvas, Rect area) const;
    void printStanding(Canvas& canvas, Rect area, std::optional<int> par) const;

    Day day_;
    SharedRules rules_;
    SmallChart waters_{rules_, Side::Red, {}};
    std::optional<HuntResult> result_;
    std::string caveat_;
    int streak_;
    int longestStreak_;
};

}  // namespace battleship

#pragma once

#include <map>
#include <string>

#include "engine/session/record.hpp"

namespace battleship {

/// What came of the one try that counts on a day.
struct HuntResult {
    /// 0 if it was given up, or was played ahead of its day.
    int turns = 0;
    int par = 0;
    bool hinted = false;
    /// A letter for each turn, from `marks`. It gives away no cell.
    std::string trace{};

    /// For a miss, a hit and a sinking, in the order of `Outcome`.
    static constexpr std::string_view marks = ".xX";

    static HuntResult of(const Record& record);
    bool finished() const { return turns > 0; }

    bool operator==(const HuntResult&) const = default;
};

struct HuntLog {
    std::map<Day, HuntResult> results;

    /// Null for a day that has none.
    const HuntResult* on(Day day) const;
    /// The hunts finished on days running, up to today or, while there is still time, yesterday.
    int streakOn(Day today) const;
    int longestStreak() const;

    bool operator==(const HuntLog&) const = default;
};

}  // namespace battleship

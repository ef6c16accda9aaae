#pragma once

#include <array>
#include <vector>

#include "engine/ai/habits.hpp"
#include "engine/rules/ship.hpp"
#include "engine/rules/symmetry.hpp"

namespace battleship {

/// Follows how often an opponent uses a fleet again, as it was or in a mirror image.
class Reruns {
public:
    struct Forecast {
        std::vector<Berth> berths;
        double chance = 0;
    };

    Reruns(const Rules& rules, Side hider, OpponentKind kind)
        : grid_(rules.grid), symmetries_(symmetriesOf(rules, hider)), kind_(kind) {}

    /// Takes the next revealed fleet. Returns whether it was a rerun.
    bool study(const Fleet& fleet);
    const std::vector<Fleet>& fleets() const { return fleets_; }
    /// The fleets that may come again in the next game.
    std::vector<Forecast> forecasts() const;

private:
    enum Habit { LastFleet, MirrorImage, OlderFleet };

    struct Candidate {
        std::vector<Berth> berths;
        Habit habit;
    };

    std::vector<Candidate> candidates() const;

    Grid grid_;
    std::vector<Symmetry> symmetries_;
    OpponentKind kind_;
    std::vector<Fleet> fleets_;
    /// By habit.
    std::array<double, 3> timesSeen_{};
};

}  // namespace battleship

#pragma once

#include "engine/rules/observation.hpp"

namespace battleship {

/// How well one side has shot.
struct Tally {
    int shots = 0;
    int hits = 0;
    int sinkings = 0;
    /// Hits in a row, up to the latest shot.
    int streak = 0;
    int bestStreak = 0;

    int accuracyPercent() const { return shots == 0 ? 0 : (hits * 200 + shots) / (shots * 2); }
};

Tally tally(const Observation& seen);

}  // namespace battleship

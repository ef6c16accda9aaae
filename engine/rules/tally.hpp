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

    int accuracyPercent() const {
        return shots == 0 ? 0 : static_cast<int>((hits * 200LL + shots) / (shots * 2LL));
    }
};

Tally tally(const Observation& seen);

}  // namespace battleship

#pragma once

#include "engine/ai/admiral/opponent_model.hpp"
#include "engine/ai/strategy.hpp"

namespace battleship {

/// Plays the PlayTheOdds strategy for one turn.
class Admiral {
public:
    Admiral(const PlayTheOdds& settings, const OpponentModel& model, Observation seen,
            int shotsInTurn);

    /// Each call aims one more shot of the turn.
    Cell choose(const CellSet& available, Random& random);

private:
    const PlayTheOdds& settings_;
    const OpponentModel& model_;
    /// Within a salvo, this also holds the misses that its earlier shots will probably be.
    Observation seen_;
    int shotsInTurn_;
};

}  // namespace battleship

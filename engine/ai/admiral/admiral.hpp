#pragma once

#include <optional>

#include "engine/ai/admiral/belief.hpp"
#include "engine/ai/admiral/opponent_model.hpp"
#include "engine/ai/strategy.hpp"
#include "engine/rules/allowance.hpp"

namespace battleship {

/// Plays the PlayTheOdds strategy for one turn.
class Admiral {
public:
    Admiral(const PlayTheOdds& settings, const OpponentModel& model, Observation seen,
            int shotsInTurn);

    /// Each call aims one more shot of the turn.
    Cell choose(const CellSet& available, Random& random);
    std::optional<WeaponUse> chooseWeapon(const Allowance& allowance, Random& random) const;

private:
    std::optional<Belief> beliefIn(const PackingProblem& problem, Belief::Detail detail,
                                   Random& random) const;

    const PlayTheOdds& settings_;
    const OpponentModel& model_;
    /// Within a salvo, this also holds the misses that its earlier shots will probably be.
    Observation seen_;
    int shotsInTurn_;
};

}  // namespace battleship

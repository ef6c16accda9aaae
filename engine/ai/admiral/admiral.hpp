#pragma once

#include <optional>

#include "engine/ai/admiral/belief.hpp"
#include "engine/ai/admiral/doctrine.hpp"
#include "engine/ai/admiral/opponent_model.hpp"
#include "engine/ai/strategy.hpp"
#include "engine/ai/weapons/aim_table.hpp"
#include "engine/rules/allowance.hpp"

namespace battleship {

/// Plays the PlayTheOdds strategy for one turn.
class Admiral {
public:
    Admiral(const PlayTheOdds& settings, const OpponentModel& model, Observation seen,
            int shotsInTurn);

    /// Each call aims one more shot of the turn.
    Cell choose(const CellSet& available, Random& random);
    std::optional<WeaponUse> chooseWeapon(const AimTable& aims, const Allowance& allowance,
                                          Random& random) const;

private:
    std::optional<Belief> formBelief(int timesInTurn, Random& random) const;
    Cell bestLoneShot(const std::vector<Cell>& ranked) const;

    const PlayTheOdds& settings_;
    const OpponentModel& model_;
    /// With no foresight, this also holds the misses that a salvo's earlier shots will probably be.
    Observation seen_;
    int shotsInTurn_;
    const Doctrine& doctrine_ = Doctrine::forRules(seen_.rules(), seen_.target(), model_.kind);
    PackingProblem problem_{seen_};
    std::optional<Belief> belief_;
};

}  // namespace battleship

#pragma once

#include "engine/ai/strategy.hpp"
#include "engine/ai/weapons/aim_table.hpp"
#include "engine/ai/weapons/appraisal.hpp"
#include "engine/rules/allowance.hpp"
#include "engine/rules/observation.hpp"
#include "engine/rules/random.hpp"

namespace battleship {

/// Plays one turn nearly as well as Admiral and some thirty times as quickly, for forecasts. It
/// takes each ship by herself, as if the others were not in her way.
class Understudy {
public:
    Understudy(const PlayTheOdds& settings, const Observation& seen);

    /// Each call aims one more shot of the turn.
    Cell choose(const CellSet& available, Random& random);
    std::optional<WeaponUse> chooseWeapon(const AimTable& aims, const Allowance& allowance) const;

private:
    /// By row and column, with room to run one past the last.
    using Table = std::array<std::array<float, maxGridSide + 1>, maxGridSide + 1>;

    void followLeads(const CellSet& leads, const CellSet& water);
    void search(const CellSet& water);
    void followContact(const CellSet& cells);
    std::optional<Prospect> bestAimOf(const AimTable& aims, const Weapon& weapon) const;

    const PlayTheOdds& settings_;
    const Observation& seen_;
    /// The chance of a ship that has been hit or detected.
    Table wounded_{};
    /// The chance of one that has not, where small ships count for more.
    Table promise_{};
};

}  // namespace battleship

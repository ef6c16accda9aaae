#pragma once

#include <optional>

#include "engine/ai/weapons/aim_table.hpp"
#include "engine/rules/allowance.hpp"
#include "engine/rules/cell_set.hpp"
#include "engine/rules/observation.hpp"
#include "engine/rules/random.hpp"
#include "engine/rules/weapon.hpp"

namespace battleship {

// How the levels that count no odds use weapons. Nothing means a plain order.

/// Now and then, any weapon that it can afford, aimed anywhere.
std::optional<WeaponUse> spendAtRandom(const Observation& seen, const AimTable& aims,
                                       const Allowance& allowance, Random& random);

/// Which weapon a level saves for.
enum class WeaponChoice {
    Dearest,
    /// Each in turn, moving on with every hit.
    EachInTurn,
    /// The one that searches the most water for its cost.
    BestValue,
};

/// Saves for one weapon, and aims it where it covers the most `promising` cells.
std::optional<WeaponUse> spendOnSearching(const Observation& seen, const AimTable& aims,
                                          const Allowance& allowance, WeaponChoice savesFor,
                                          const CellSet& promising, Random& random);

}  // namespace battleship

#pragma once

#include <algorithm>
#include <vector>

#include "engine/rules/weapon.hpp"

namespace battleship {

/// What a side has to give its next order with.
struct Allowance {
    /// The cells in a plain order.
    int shots = 1;
    int supply = 0;
    /// Those of its rule set that it could use now, given the supply.
    std::vector<const Weapon*> weapons{};

    bool affords(const Weapon& weapon) const { return weapon.cost <= supply; }
    bool affordsAny() const {
        return std::ranges::any_of(weapons,
                                   [this](const Weapon* weapon) { return affords(*weapon); });
    }
};

}  // namespace battleship

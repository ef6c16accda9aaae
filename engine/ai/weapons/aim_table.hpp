#pragma once

#include <map>

#include "engine/rules/rules.hpp"

namespace battleship {

/// Every aim of each weapon against one ocean, worked out once for a whole game.
class AimTable {
public:
    struct Aim {
        WeaponUse use;
        /// The water that it reaches, open or not.
        CellSet reach;
    };

    AimTable(const Rules& rules, Side target) {
        for (const Weapon& weapon : rules.weapons[opponent(target)]) {
            std::vector<Aim>& aims = aims_[weapon.id];
            for (const WeaponUse& use : everyAimOf(weapon, rules.grid))
                aims.push_back(
                    {use, CellSet::of(reachOf(weapon, use, rules.grid, rules.landOf(target)))});
        }
    }

    const std::vector<Aim>& of(const Weapon& weapon) const { return aims_.at(weapon.id); }

private:
    std::map<std::string, std::vector<Aim>> aims_;
};

}  // namespace battleship

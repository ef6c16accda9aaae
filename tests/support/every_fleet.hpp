#pragma once

#include <vector>

#include "engine/match/ocean.hpp"
#include "engine/rules/placement.hpp"

namespace battleship {

inline void addEveryFleet(const Rules& rules, Fleet& placed, std::vector<Fleet>& fleets) {
    if (placed.size() == rules.fleets.red.size()) {
        fleets.push_back(placed);
        return;
    }
    const ShipClass& next = rules.fleets.red[placed.size()];
    for (const Berth& berth : allBerths(rules.grid, next.length)) {
        if (checkShip(rules, placed, {next.name, berth})) continue;
        placed.push_back({next.name, berth});
        addEveryFleet(rules, placed, fleets);
        placed.pop_back();
    }
}

/// Brute force, for small boards. Ships of one class come in every order.
inline std::vector<Ocean> everyOcean(const Rules& rules) {
    Fleet placed;
    std::vector<Fleet> fleets;
    addEveryFleet(rules, placed, fleets);
    return {fleets.begin(), fleets.end()};
}

}  // namespace battleship

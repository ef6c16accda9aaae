#pragma once

#include <vector>

#include "engine/match/answering.hpp"
#include "engine/rules/observation.hpp"
#include "engine/rules/placement.hpp"
#include "engine/rules/random.hpp"

namespace battleship {

inline void addEveryFleet(const Rules& rules, Fleet& placed, std::vector<Fleet>& fleets) {
    if (placed.size() == rules.fleets.red.size()) {
        fleets.push_back(placed);
        return;
    }
    const ShipClass& next = rules.fleets.red[placed.size()];
    for (const Berth& berth : legalBerths(rules, Side::Red, next.length)) {
        if (!checkShip(rules, Side::Red, placed, {next.id, berth})) continue;
        placed.push_back({next.id, berth});
        addEveryFleet(rules, placed, fleets);
        placed.pop_back();
    }
}

/// Brute force, for small boards. Ships of one class come in every order.
inline std::vector<Fleet> everyFleet(const Rules& rules) {
    Fleet placed;
    std::vector<Fleet> fleets;
    addEveryFleet(rules, placed, fleets);
    return fleets;
}

/// Fires at random at the `real` fleet, and keeps only those that would have answered alike.
inline void narrowDown(std::vector<Fleet>& possible, const Fleet& real, Observation& seen,
                       Random& random) {
    const Shot shot = answerAt(random.pick(seen.open().cells()), real, seen);
    std::erase_if(possible,
                  [&](const Fleet& fleet) { return answerAt(shot.cell, fleet, seen) != shot; });
    seen.add(shot);
}

}  // namespace battleship

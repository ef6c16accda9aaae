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

/// Now and then a weapon, if Blue has any, and otherwise a plain shot.
inline Order randomOrder(const Observation& seen, Random& random) {
    const std::vector<Weapon>& weapons = seen.rules().weapons.blue;
    if (!weapons.empty() && random.below(3) == 0) {
        const WeaponUse use = random.pick(everyAimOf(random.pick(weapons), seen.rules().grid));
        if (seen.checkAim(use)) return use;
    }
    return Fire{{random.pick(seen.open().cells())}};
}

/// Attacks the `real` fleet at random, and keeps only those that would have answered alike.
inline void narrowDown(std::vector<Fleet>& possible, const Fleet& real, Observation& seen,
                       Random& random) {
    const Order order = randomOrder(seen, random);
    const Answer answer = answerTo(order, real, seen);
    std::erase_if(possible,
                  [&](const Fleet& fleet) { return answerTo(order, fleet, seen) != answer; });
    learn(seen, order, answer);
}

}  // namespace battleship

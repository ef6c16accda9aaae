#pragma once

#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "engine/ai/admiral/hiding_style.hpp"
#include "engine/arena/hiders.hpp"
#include "engine/rules/placement.hpp"
#include "engine/rules/random_fleet.hpp"

namespace battleship {

/// Habits for a 10x10 grid that match none of Admiral's fixed theories.
inline std::vector<std::pair<std::string, Hider>> unlistedHiders(const SharedRules& rules) {
    const auto keepingTo = [rules](const std::function<bool(const Berth&)>& allowed) -> Hider {
        const HidingStyle style(*rules, Side::Red,
                                [&](const Berth& berth) { return allowed(berth) ? 1 : 0; });
        return [rules, style](const Rules&, const Habits&, int, Seed seed) {
            Random random(seed);
            return drawFleet(*rules, Side::Red, style, random);
        };
    };
    const Hider movesTwoShips = [rules](const Rules&, const Habits& earlier, int game, Seed seed) {
        Random random(seed);
        if (game == 0) return randomFleet(*rules, Side::Red, random);
        for (;;) {
            Fleet fleet = earlier.encounters.back().fleet;
            for (int moved = 0; moved < 2; ++moved) {
                Berth& berth = fleet[random.below(static_cast<int>(fleet.size()))].berth;
                berth = random.pick(legalBerths(*rules, Side::Red, berth.length));
            }
            if (checkFleet(*rules, Side::Red, fleet)) return fleet;
        }
    };
    return {{"one 7x7 corner", keepingTo([](const Berth& berth) {
                 return berth.origin.x >= 3 && berth.last().y <= 6;
             })},
            {"a diagonal band", keepingTo([](const Berth& berth) {
                 return std::abs(berth.origin.x - berth.origin.y) <= 3 &&
                        std::abs(berth.last().x - berth.last().y) <= 3;
             })},
            {"alternate rows and columns", keepingTo([](const Berth& berth) {
                 return (berth.axis == Axis::Across ? berth.origin.y : berth.origin.x) % 2 == 1;
             })},
            {"the last fleet with up to two ships moved", movesTwoShips}};
}

}  // namespace battleship

#include "engine/rules/placement.hpp"

#include <algorithm>

namespace battleship {

std::optional<Refusal> checkShip(const Rules& rules, std::span<const Ship> placed,
                                 const Ship& ship) {
    using Reason = Refusal::Reason;
    if (!ship.berth.liesInside(rules.grid)) {
        return Refusal{Reason::ShipOffGrid, ship.berth.origin, ship.name};
    }
    // An overlap is the plainer fault, so it is reported before any touching.
    for (const Reason reason : {Reason::Overlap, Reason::Touching}) {
        const CellSet needed =
            reason == Reason::Overlap ? ship.berth.cells() : rules.claimOf(ship.berth);
        for (const Ship& other : placed) {
            const CellSet contested = needed & other.berth.cells();
            if (!contested.empty()) {
                return Refusal{reason, contested.first(), ship.name, other.name};
            }
        }
    }
    return std::nullopt;
}

std::optional<Refusal> checkFleet(const Rules& rules, Side side, const Fleet& fleet) {
    std::vector<ShipClass> classes;
    for (const Ship& ship : fleet) classes.push_back(ship.shipClass());
    const std::vector<ShipClass>& required = rules.fleets[side];
    if (!std::is_permutation(classes.begin(), classes.end(), required.begin(), required.end())) {
        return Refusal{Refusal::Reason::WrongFleet};
    }
    for (std::size_t index = 0; index < fleet.size(); ++index) {
        if (auto refusal = checkShip(rules, {fleet.data(), index}, fleet[index])) return refusal;
    }
    return std::nullopt;
}

Fleet inRuleOrder(const Rules& rules, Side side, Fleet fleet) {
    auto next = fleet.begin();
    for (const ShipClass& wanted : rules.fleets[side]) {
        const auto ship = std::find_if(
            next, fleet.end(), [&](const Ship& each) { return each.shipClass() == wanted; });
        if (ship != fleet.end()) std::rotate(next++, ship, ship + 1);
    }
    return fleet;
}

}  // namespace battleship

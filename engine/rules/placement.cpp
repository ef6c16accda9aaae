#include "engine/rules/placement.hpp"

#include <algorithm>

namespace battleship {

Ruling checkShip(const Rules& rules, Side side, std::span<const Ship> placed, const Ship& ship) {
    using Reason = Refusal::Reason;
    const auto nameOf = [&](const Ship& each) { return rules.classOf(side, each.id).name; };
    if (!ship.berth.liesInside(rules.grid))
        return tl::unexpected(Refusal{Reason::ShipOffGrid, ship.berth.origin, nameOf(ship)});
    if (const CellSet aground = ship.berth.cells() & rules.landOf(side); !aground.empty())
        return tl::unexpected(Refusal{Reason::ShipOnLand, aground.first(), nameOf(ship)});
    // An overlap is the plainer fault, so it is reported before any touching.
    for (const Reason reason : {Reason::Overlap, Reason::Touching}) {
        const CellSet needed =
            reason == Reason::Overlap ? ship.berth.cells() : rules.claimOf(ship.berth);
        for (const Ship& other : placed) {
            const CellSet contested = needed & other.berth.cells();
            if (contested.empty()) continue;
            return tl::unexpected(Refusal{reason, contested.first(), nameOf(ship), nameOf(other)});
        }
    }
    return {};
}

Ruling checkFleet(const Rules& rules, Side side, const Fleet& fleet) {
    const std::vector<ShipClass>& required = rules.fleets[side];
    const auto isComplete = [&](const ShipClass& wanted) {
        return std::ranges::count(required, wanted) ==
               std::ranges::count_if(fleet, [&](const Ship& ship) { return ship.isOf(wanted); });
    };
    if (fleet.size() != required.size() || !std::ranges::all_of(required, isComplete))
        return refused(Refusal::Reason::WrongFleet);

    Ruling legal;
    for (std::size_t index = 0; legal && index < fleet.size(); ++index)
        legal = checkShip(rules, side, {fleet.data(), index}, fleet[index]);
    return legal;
}

Fleet inRuleOrder(const Rules& rules, Side side, Fleet fleet) {
    auto next = fleet.begin();
    for (const ShipClass& wanted : rules.fleets[side]) {
        const auto ship =
            std::find_if(next, fleet.end(), [&](const Ship& each) { return each.isOf(wanted); });
        if (ship != fleet.end()) std::rotate(next++, ship, ship + 1);
    }
    return fleet;
}

}  // namespace battleship

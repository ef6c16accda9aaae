#include "engine/io/placement/placement_chart.hpp"

#include <fmt/format.h>

#include "engine/rules/placement.hpp"

namespace battleship {

std::vector<std::string> PlacementChart::add(const ChartedShip& ship) {
    const Ship laid = shipUnder(rules_, ship);
    if (const auto offGrid = checkShip(rules_, {}, laid)) {
        const Cell corner{rules_.grid.width - 1, rules_.grid.height - 1};
        const bool countsFromZero = ship.start.x == -1 || ship.start.y == -1;
        return {fmt::format("{} (A1 to {}){}{}", describe(*offGrid), cellName(corner),
                            countsFromZero ? "; x and y count from 1" : "",
                            lengthHint(ship, {ship}))};
    }
    // One neighbour at a time, so that no clash hides another.
    std::vector<std::string> causes;
    for (const ChartedShip& other : ships_) {
        const Ship neighbour = shipUnder(rules_, other);
        if (const auto clash = checkShip(rules_, {&neighbour, 1}, laid)) {
            causes.push_back(describe(*clash) + lengthHint(ship, {ship, other}));
        }
    }
    ships_.push_back(ship);
    return causes;
}

std::string PlacementChart::whereLengthIs(int length, const ShipClass& ship) const {
    for (const SharedRules& other : otherRuleSets_) {
        if (shipUnder(*other, {ship}).berth.length == length)
            return fmt::format(" under {}; its length is {} under {}", rules_.id, length,
                               other->id);
    }
    return {};
}

Ship PlacementChart::shipUnder(const Rules& lengths, const ChartedShip& ship) const {
    int length = ship.shipClass.length;
    for (const ShipClass& namesake : lengths.fleets[side_]) {
        if (namesake.name == ship.shipClass.name) length = namesake.length;
    }
    return {ship.shipClass.name, berthFrom(ship.start, ship.direction, length)};
}

Fleet PlacementChart::fleetUnder(const Rules& lengths) const {
    Fleet ships;
    for (const ChartedShip& ship : ships_) ships.push_back(shipUnder(lengths, ship));
    return ships;
}

std::string PlacementChart::lengthHint(const ChartedShip& ship,
                                       const std::vector<ChartedShip>& involved) const {
    for (const SharedRules& other : otherRuleSets_) {
        if (checkShip(rules_, fleetUnder(*other), shipUnder(*other, ship))) continue;
        for (const ChartedShip& suspect : involved) {
            const auto& [name, lengthHere] = suspect.shipClass;
            const int lengthThere = shipUnder(*other, suspect).berth.length;
            if (lengthThere >= lengthHere) continue;
            return fmt::format(
                "; the {} is {} cells long under {}, and would fit with its length "
                "of {} under {}",
                name, lengthHere, rules_.id, lengthThere, other->id);
        }
    }
    return {};
}

}  // namespace battleship

#include "engine/io/placement/placement_chart.hpp"

#include "engine/rules/placement.hpp"

namespace battleship {

std::vector<Phrase> PlacementChart::add(const ChartedShip& ship) {
    const Ship laid = shipUnder(rules_, ship);
    if (!laid.berth.liesInside(rules_.grid)) {
        const Phrase name = fromConfig(ship.shipClass.name);
        const std::string corner = cellName(rules_.grid.lastCell());
        const bool countsFromZero = ship.start.x == -1 || ship.start.y == -1;
        return {withLengthHint(
            countsFromZero
                ? phrase("the {ship} runs off the grid (A1 to {corner}); x and y count from 1",
                         name, corner)
                : phrase("the {ship} runs off the grid (A1 to {corner})", name, corner),
            ship, {ship})};
    }

    if (const Ruling afloat = checkShip(rules_, side_, {}, laid); !afloat)
        return {describe(afloat.error())};
    // One neighbour at a time, so that no clash hides another.
    std::vector<Phrase> causes;
    for (const ChartedShip& other : ships_) {
        const Ship neighbour = shipUnder(rules_, other);
        if (const Ruling clear = checkShip(rules_, side_, {&neighbour, 1}, laid); !clear)
            causes.push_back(withLengthHint(describe(clear.error()), ship, {ship, other}));
    }
    ships_.push_back(ship);
    return causes;
}

Phrase PlacementChart::explainLength(const Berth& berth, const ShipClass& ship) const {
    for (const SharedRules& other : otherRuleSets_) {
        if (shipUnder(*other, {ship}).berth.length != berth.length) continue;
        return phrase("{cause} under {rules}; its length is {length} under {other}",
                      wrongLength(berth, ship), rules_.id, berth.length, other->id);
    }
    return wrongLength(berth, ship);
}

Ship PlacementChart::shipUnder(const Rules& lengths, const ChartedShip& ship) const {
    int length = ship.shipClass.length;
    for (const ShipClass& namesake : lengths.fleets[side_]) {
        if (namesake.id == ship.shipClass.id) length = namesake.length;
    }
    return {ship.shipClass.id, berthFrom(ship.start, ship.direction, length)};
}

Fleet PlacementChart::fleetUnder(const Rules& lengths) const {
    Fleet ships;
    for (const ChartedShip& ship : ships_) ships.push_back(shipUnder(lengths, ship));
    return ships;
}

Phrase PlacementChart::withLengthHint(const Phrase& cause, const ChartedShip& ship,
                                      const std::vector<ChartedShip>& involved) const {
    for (const SharedRules& other : otherRuleSets_) {
        if (!checkShip(rules_, side_, fleetUnder(*other), shipUnder(*other, ship))) continue;
        for (const ChartedShip& suspect : involved) {
            const int lengthHere = suspect.shipClass.length;
            const int lengthThere = shipUnder(*other, suspect).berth.length;
            if (lengthThere >= lengthHere) continue;
            return phrase(
                "{cause}; the {ship} is {length} cells long under {rules}, and would fit with its "
                "length of {other_length} under {other}",
                cause, fromConfig(suspect.shipClass.name), lengthHere, rules_.id, lengthThere,
                other->id);
        }
    }
    return cause;
}

}  // namespace battleship

#pragma once

#include <string>
#include <vector>

#include "engine/io/placement/placement_words.hpp"
#include "engine/rules/rules.hpp"

namespace battleship {

/// A ship as a file gives it. Which cells it covers depends on its length.
struct ChartedShip {
    ShipClass shipClass;
    Cell start;
    Direction direction = Direction::Right;
};

/// Lays a file's ships on the grid one by one, and explains any that do not fit.
class PlacementChart {
public:
    PlacementChart(const Rules& rules, Side side, const std::vector<SharedRules>& otherRuleSets)
        : rules_(rules), side_(side), otherRuleSets_(otherRuleSets) {}

    /// Returns a cause for each thing that is wrong with its berth.
    std::vector<std::string> add(const ChartedShip& ship);

    /// A clause to add if another rule set gives the ship that length, else nothing.
    std::string whereLengthIs(int length, const ShipClass& ship) const;
    Fleet fleet() const { return fleetUnder(rules_); }

private:
    /// With the length that `lengths` gives a ship of that name, where it has one.
    Ship shipUnder(const Rules& lengths, const ChartedShip& ship) const;
    Fleet fleetUnder(const Rules& lengths) const;
    /// A clause to add if the ship would fit with another rule set's lengths, else nothing.
    std::string lengthHint(const ChartedShip& ship, const std::vector<ChartedShip>& involved) const;

    const Rules& rules_;
    Side side_;
    const std::vector<SharedRules>& otherRuleSets_;
    std::vector<ChartedShip> ships_;
};

}  // namespace battleship

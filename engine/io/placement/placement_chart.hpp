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
    std::vector<Phrase> add(const ChartedShip& ship);

    /// Says that a berth is too long or too short, and whether another rule set would allow it.
    Phrase explainLength(const Berth& berth, const ShipClass& ship) const;
    Fleet fleet() const { return fleetUnder(rules_); }

private:
    /// With the length that `lengths` gives a ship of that id, where it has one.
    Ship shipUnder(const Rules& lengths, const ChartedShip& ship) const;
    Fleet fleetUnder(const Rules& lengths) const;
    /// Adds to the cause if the ship would fit with another rule set's lengths.
    Phrase withLengthHint(const Phrase& cause, const ChartedShip& ship,
                          const std::vector<ChartedShip>& involved) const;

    const Rules& rules_;
    Side side_;
    const std::vector<SharedRules>& otherRuleSets_;
    std::vector<ChartedShip> ships_;
};

}  // namespace battleship

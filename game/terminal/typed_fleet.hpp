#pragma once

#include <string>
#include <vector>

#include "engine/rules/rules.hpp"

namespace battleship {

/// A fleet that is being entered cell by cell, in the rule set's order. It takes only cells from
/// which the whole fleet can still be finished, so a player is never stuck.
class TypedFleet {
public:
    TypedFleet(const Rules& rules, Side side)
        : rules_(rules), side_(side), ships_(rules.fleets[side]) {}

    Fallible<> add(Cell cell);
    /// The same for the whole of the current ship, in place of any cells entered for it.
    Fallible<> add(const Berth& berth);
    /// Takes back the last cell of an unfinished ship, or else the whole last ship. False at the
    /// start.
    bool undo();

    bool complete() const { return fleet_.size() == ships_.size(); }
    const Fleet& fleet() const { return fleet_; }
    const ShipClass& currentShip() const { return ships_[fleet_.size()]; }
    /// Those of the current ship.
    const std::vector<Cell>& cells() const { return cells_; }
    int cellsEntered() const { return static_cast<int>(cells_.size()); }

private:
    Fallible<> checkFinishable(const Berth& run) const;

    const Rules& rules_;
    Side side_;
    const std::vector<ShipClass>& ships_;
    Fleet fleet_;
    std::vector<Cell> cells_;
};

}  // namespace battleship

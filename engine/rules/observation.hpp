#pragma once

#include <span>
#include <vector>

#include "engine/rules/refusal.hpp"
#include "engine/rules/rules.hpp"
#include "engine/rules/shot.hpp"

namespace battleship {

/// All that one side knows of the other's ocean: the rules, and its own answered shots in order.
class Observation {
public:
    Observation(SharedRules rules, Side target);

    void add(const Shot& shot);

    const Rules& rules() const { return *rules_; }
    /// The side that is being fired at.
    Side target() const { return target_; }
    const std::vector<Shot>& shots() const { return shots_; }

    /// Cells that may still be fired at. A shown wreck closes its own cells too, and the water
    /// around it where ships may not touch.
    const CellSet& open() const { return open_; }
    /// Cells on which a ship still afloat may lie, hit or not.
    const CellSet& mayHoldShip() const { return mayHoldShip_; }
    /// Cells whose shot struck a ship, sinking shots included.
    const CellSet& hits() const { return hits_; }
    /// The target's ships that have not been named as sunk, in the rule set's order.
    const std::vector<ShipClass>& afloat() const { return afloat_; }

    /// Whether `cell` may be fired at after those already `aimed` at in this salvo.
    Ruling checkAim(Cell cell, std::span<const Cell> aimed = {}) const;
    /// The same for a shot that an outside referee has answered. A salvo is aimed before any of it
    /// lands, so one of its shots may miss in water that another has just ruled out.
    Ruling checkAnswered(const Shot& shot) const;

    bool operator==(const Observation& other) const {
        return rules() == other.rules() && target_ == other.target_ && shots_ == other.shots_;
    }

private:
    SharedRules rules_;
    Side target_;
    std::vector<Shot> shots_;
    CellSet open_;
    CellSet mayHoldShip_;
    CellSet hits_;
    std::vector<ShipClass> afloat_;
};

}  // namespace battleship

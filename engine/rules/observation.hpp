#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

#include "engine/rules/refusal.hpp"
#include "engine/rules/rules.hpp"
#include "engine/rules/scan.hpp"
#include "engine/rules/shot.hpp"
#include "engine/rules/weapon.hpp"

namespace battleship {

/// All that one side knows of the other's ocean: the rules, and its own answered shots and scans.
class Observation {
public:
    /// It starts from the scouts' report, if the rules hold one.
    Observation(SharedRules rules, Side target);
    /// Knows nothing at all, so that what another has seen can be gone through again.
    static Observation blank(Rules rules, Side target);

    void add(const Shot& shot);
    /// `cells` are the open ones that were scanned.
    void addScan(const CellSet& cells, Echo echo);

    const Rules& rules() const { return *rules_; }
    /// The side that is being fired at.
    Side target() const { return target_; }
    const std::vector<Shot>& shots() const { return shots_; }
    /// Those that this side fired itself, and not its scouts.
    std::span<const Shot> ownShots() const;
    const std::vector<Scan>& scans() const { return scans_; }
    /// The scans that found a ship, until a hit or a wreck there explains them.
    const std::vector<Scan>& contacts() const { return contacts_; }
    /// The open cells of all those.
    CellSet contactCells() const;
    const CellSet& land() const { return rules_->landOf(target_); }
    /// It grows with everything that is learned.
    std::size_t answerCount() const { return shots_.size() + scans_.size(); }

    /// Cells that may still be fired at. A shown wreck closes its own cells too, and the water
    /// around it where ships may not touch.
    const CellSet& open() const { return open_; }
    /// Cells on which a ship still afloat may lie, hit or not.
    const CellSet& mayHoldShip() const { return mayHoldShip_; }
    /// Cells whose shot struck a ship, sinking shots included.
    const CellSet& hits() const { return hits_; }
    /// The target's ships that have not been named as sunk, in the rule set's order.
    const std::vector<ShipClass>& afloat() const { return afloat_; }
    bool hasAfloat(const std::string& shipId) const {
        return std::ranges::count(afloat_, shipId, &ShipClass::id) > 0;
    }
    /// Whether the target still has a ship to carry this weapon of its own.
    bool stillCarries(const Weapon& weapon) const { return hasAfloat(weapon.ship); }

    /// Whether `cell` may be fired at after those already `aimed` at in this salvo.
    Ruling checkAim(Cell cell, std::span<const Cell> aimed = {}) const;
    /// The same for a shot that an outside referee has answered. A salvo or a strike is aimed
    /// before any of it lands, so one of its shots may miss in water that another has just ruled
    /// out.
    Ruling checkAnswered(const Shot& shot) const;

    /// One of the shooter's own, which it must have.
    const Weapon& weaponOf(const WeaponUse& use) const {
        return *rules_->findWeapon(opponent(target_), use.weapon);
    }
    /// The open cells that it would reach, in order.
    std::vector<Cell> targetsOf(const WeaponUse& use) const;
    /// Whether it may be aimed so. Whether it may be used at all is for the referee.
    Ruling checkAim(const WeaponUse& use) const;

    bool operator==(const Observation& other) const {
        return rules() == other.rules() && target_ == other.target_ && shots_ == other.shots_ &&
               scans_ == other.scans_;
    }

private:
    SharedRules rules_;
    Side target_;
    std::vector<Shot> shots_;
    std::vector<Scan> scans_;
    std::vector<Scan> contacts_;
    CellSet open_;
    CellSet mayHoldShip_;
    CellSet hits_;
    std::vector<ShipClass> afloat_;
};

}  // namespace battleship

#pragma once

#include <algorithm>
#include <vector>

#include "engine/rules/observation.hpp"
#include "engine/rules/weapon.hpp"

namespace battleship {

/// The weapon that a player has taken up, and the way that it points.
class WeaponHand {
public:
    /// Null while the next order is a plain shot.
    const Weapon* weapon() const { return weapon_; }
    bool canTurn() const { return weapon_ != nullptr && directionsOf(*weapon_).size() > 1; }

    void take(const Weapon* weapon, Direction direction = Direction::Right) {
        weapon_ = weapon;
        direction_ = direction;
    }
    void putAway() { weapon_ = nullptr; }
    /// These need a weapon in the hand.
    void turn() {
        const std::vector<Direction> ways = directionsOf(*weapon_);
        direction_ = ways[(std::ranges::find(ways, direction_) - ways.begin() + 1) % ways.size()];
    }
    /// A torpedo comes from the other edge if only that way gets it to the cell.
    WeaponUse aimedAt(Cell cell, const Observation& seen) const {
        const Grid grid = seen.rules().grid;
        const WeaponUse ahead = aimThrough(*weapon_, cell, direction_, grid);
        const WeaponUse back = aimThrough(*weapon_, cell, reversed(direction_), grid);
        return stopsShort(ahead, cell, seen) && !stopsShort(back, cell, seen) ? back : ahead;
    }

    /// Whether it is a torpedo that land would stop before it got to `cell`.
    bool stopsShort(const WeaponUse& use, Cell cell, const Observation& seen) const {
        if (weapon_->kind != Weapon::Kind::Torpedo) return false;
        const std::vector<Cell> lane = reachOf(*weapon_, use, seen.rules().grid, seen.land());
        return std::ranges::count(lane, cell) == 0;
    }

private:
    const Weapon* weapon_ = nullptr;
    Direction direction_ = Direction::Right;
};

}  // namespace battleship

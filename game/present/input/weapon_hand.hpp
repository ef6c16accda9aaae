#pragma once

#include <algorithm>
#include <vector>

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
    /// These two need a weapon in the hand.
    void turn() {
        const std::vector<Direction> ways = directionsOf(*weapon_);
        direction_ = ways[(std::ranges::find(ways, direction_) - ways.begin() + 1) % ways.size()];
    }
    WeaponUse aimedAt(Cell cell, Grid grid) const {
        return aimThrough(*weapon_, cell, direction_, grid);
    }

private:
    const Weapon* weapon_ = nullptr;
    Direction direction_ = Direction::Right;
};

}  // namespace battleship

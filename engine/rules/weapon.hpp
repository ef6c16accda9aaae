#pragma once

#include <string>
#include <vector>

#include "engine/rules/cell.hpp"
#include "engine/rules/cell_set.hpp"
#include "engine/rules/direction.hpp"

namespace battleship {

inline constexpr int maxWeapons = 8;
inline constexpr int maxPatternSide = 7;

/// What weapons are paid for with. Both sides can see how much each has.
struct SupplyRules {
    int start = 0;
    /// In place of `start`, for the side that fires second.
    int secondStart = 1;
    int perTurn = 1;
    /// For each of a side's own cells that is hit.
    int perHitTaken = 1;
    int most = 10;

    bool operator==(const SupplyRules&) const = default;
};

struct Weapon {
    enum class Kind {
        /// Fires at every open cell of its pattern.
        Strike,
        /// Says whether a ship afloat lies on an open cell of its pattern, and does not end the
        /// turn.
        Scan,
        /// Runs along a row or column until it hits.
        Torpedo,
    };

    std::string id;
    std::string name;
    /// The id of the class that carries it. It is lost with the last ship of that class.
    std::string ship{};
    Kind kind = Kind::Strike;
    /// From its middle cell, in reading order. Empty for a torpedo.
    std::vector<Cell> pattern{};
    int cost = 0;

    bool operator==(const Weapon&) const = default;
};

/// A weapon and its aim.
struct WeaponUse {
    /// Its id.
    std::string weapon;
    /// The middle of a pattern, or the edge cell where a torpedo enters.
    Cell at{};
    /// A pattern is as written when `Right`, and turned a quarter clockwise when `Down`.
    Direction direction = Direction::Right;

    bool operator==(const WeaponUse&) const = default;
};

/// Its pattern drawn in `#` and `.`, around its middle. None for a torpedo.
std::vector<std::string> patternRows(const Weapon& weapon);
/// The ways that it can point, leaving out a turn that changes nothing.
std::vector<Direction> directionsOf(const Weapon& weapon);

/// The aim that passes through `cell`: a pattern's middle is there, and a torpedo runs over it.
WeaponUse aimThrough(const Weapon& weapon, Cell cell, Direction direction, Grid grid);

std::vector<WeaponUse> everyAimOf(const Weapon& weapon, Grid grid);

/// The water that it covers, in the order that it gets there. A torpedo stops short of land.
std::vector<Cell> reachOf(const Weapon& weapon, const WeaponUse& use, Grid grid,
                          const CellSet& land);

}  // namespace battleship

#pragma once

#include <variant>

namespace battleship {

/// Fires at any cell not yet tried.
struct RandomFire {
    bool operator==(const RandomFire&) const = default;
};

/// Fires at random, and follows a hit along its row only: to the right, then to the left.
struct RowSweep {
    bool operator==(const RowSweep&) const = default;
};

/// Hunts until it hits, and then follows rows and columns until every hit is explained.
struct HuntAndTarget {
    /// Hunts only along diagonals, as far apart as the smallest ship afloat is long.
    bool lattice = false;
    /// Leaves out the cells where no ship afloat could lie.
    bool skipsGaps = false;

    bool operator==(const HuntAndTarget&) const = default;
};

/// A way of shooting, with its parameters.
using Strategy = std::variant<RandomFire, RowSweep, HuntAndTarget>;

}  // namespace battleship

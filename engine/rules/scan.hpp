#pragma once

#include <cstddef>
#include <limits>

#include "engine/rules/cell_set.hpp"

namespace battleship {

enum class Echo { Clear, Contact };

/// A scan with the defender's answer.
struct Scan {
    static constexpr std::size_t neverSunk = std::numeric_limits<std::size_t>::max();

    /// Those of its pattern that were open.
    CellSet cells;
    Echo echo = Echo::Clear;
    std::size_t shotsBefore = 0;

    bool operator==(const Scan&) const = default;

    /// Whether it would have found a ship on those cells, given the place of the shot that sank
    /// her.
    bool finds(const CellSet& ship, std::size_t sunkBy = neverSunk) const {
        return sunkBy >= shotsBefore && cells.overlaps(ship);
    }
};

}  // namespace battleship

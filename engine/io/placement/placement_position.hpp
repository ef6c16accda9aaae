#pragma once

#include <string>
#include <vector>

#include "engine/io/placement/placement_header.hpp"
#include "engine/io/placement/placement_terms.hpp"

namespace battleship {

/// Where a line says that a ship lies, in its own words.
struct Position {
    /// The first cell, the two ends, or every cell.
    std::vector<std::string> cells;
    std::string direction;
    /// Its cells were put together from numbers, or from letters and numbers.
    bool fromNumbers = false;
    /// It has numbers, but which of them are x and y cannot be told.
    bool unclear = false;
    /// The terms that are none of this, and name no ship.
    std::vector<Term> leftOver;

    /// Enough for a ship of any length.
    bool isWhole() const { return cells.size() > 1 || (!cells.empty() && !direction.empty()); }
};

Position positionIn(std::vector<Term> terms, const PlacementHeader& header = {});

}  // namespace battleship

#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "engine/io/placement/csv_table.hpp"
#include "engine/io/placement/placement_words.hpp"

namespace battleship {

/// Counting from 0. A column may lie beyond the end of a short row.
struct PlacementColumns {
    std::size_t ship = 0;
    std::size_t cell = 0;
    std::size_t direction = 0;
    /// False if no column does, and the one given is only the first that was left.
    bool holdCells = false;
    bool holdDirections = false;
};

/// Knows each column by what it holds, so the header may be in any words or be empty. The header
/// only settles a choice between columns that look alike.
PlacementColumns findPlacementColumns(const std::vector<std::string>& header, const CsvTable& rows,
                                      const ShipNames& names);

}  // namespace battleship

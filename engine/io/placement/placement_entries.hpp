#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/io/placement/placement_words.hpp"

namespace battleship {

/// A line that is meant as a ship, in the file's own words. A part that it lacks is empty.
struct PlacementEntry {
    int line = 0;
    std::string ship;
    std::string cell;
    std::string direction;
    /// All its fields, for a fault to quote.
    std::string text;
};

/// Works out the separator and the columns, and leaves out titles, headers and notes.
std::vector<PlacementEntry> findPlacementEntries(std::string_view text, const ShipNames& names);

}  // namespace battleship

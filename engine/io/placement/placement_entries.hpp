#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/io/placement/placement_words.hpp"

namespace battleship {

/// A line that is meant as a ship, in the file's own words. A part that it lacks is empty.
struct PlacementEntry {
    /// Why its parts cannot be told apart.
    enum class Doubt { None, WhichNumbers, SeveralShips };

    int line = 0;
    std::string ship;
    std::string cell;
    std::string direction;
    /// All its fields, for a fault to quote.
    std::string text;
    /// Its other end, or the rest of its cells.
    std::vector<std::string> furtherCells{};
    Doubt doubt = Doubt::None;
};

/// Each line may give its ship in a form of its own.
std::vector<PlacementEntry> findPlacementEntries(std::string_view text, const ShipNames& names);

}  // namespace battleship

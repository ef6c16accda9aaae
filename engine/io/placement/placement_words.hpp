#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/rules/ship.hpp"

namespace battleship {

enum class Direction { Right, Left, Down, Up };

/// The text in lower case and with nothing between its words, for comparing spellings.
std::string spellingKey(std::string_view text);

/// Reads `HR`, `h`, `right`, `Horizontal Right` and the like.
std::optional<Direction> parseDirection(std::string_view text);

/// True for a cell of the largest grid, and so false for "v2" or "2024-05".
bool isPlausibleCell(std::string_view text);

/// The berth that runs from `start` in that direction. It may lie off any grid.
Berth berthFrom(Cell start, Direction direction, int length);

/// Knows one fleet's ships by every spelling of their names.
class ShipNames {
public:
    explicit ShipNames(const std::vector<ShipClass>& fleet);

    std::optional<ShipClass> find(std::string_view text) const;
    /// The ship that the text misspells, abbreviates or begins with, if any.
    std::optional<ShipClass> guess(std::string_view text) const;

private:
    std::vector<ShipClass> fleet_;
    std::map<std::string, ShipClass> bySpelling_;
};

}  // namespace battleship

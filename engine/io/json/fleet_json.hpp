#pragma once

#include <string_view>

#include "engine/io/json/object_reader.hpp"
#include "engine/rules/ship.hpp"

namespace battleship {

inline constexpr Range shipIdLength{1, 20};

Json toJson(Grid grid);
/// From the key `grid`.
void readGrid(ObjectReader& reader, Grid& grid);

Json toJson(const Fleet& fleet);
/// Checks each ship's form. Whether the fleet is legal is for the rules to say.
/// `format` is that of the stored file.
void readFleet(ObjectReader& reader, std::string_view key, Fleet& fleet, int format);

void readCell(ObjectReader& reader, std::string_view key, Cell& cell);
/// From names with spaces between them.
void readCells(ObjectReader& reader, std::string_view key, Grid grid, std::vector<Cell>& cells);

}  // namespace battleship

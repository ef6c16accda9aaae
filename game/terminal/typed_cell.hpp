#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/rules/cell.hpp"
#include "engine/rules/result.hpp"
#include "engine/rules/ship.hpp"

namespace battleship {

inline constexpr std::string_view cellHelp =
    "Name a cell by letter and number, as in D4, or by x and y, as in 4 4.";

/// The cell of the grid that an answer names, or a sentence that says what is wrong with it.
Result<Cell, std::string> readTypedCell(std::string_view answer, Grid grid);

/// The berth that an answer such as `A1 A5` or `A1 VD` gives a ship, or a sentence that says what
/// is wrong with it. Nothing if the answer is not meant as a whole ship.
std::optional<Result<Berth, std::string>> readTypedBerth(std::string_view answer,
                                                         const ShipClass& ship, Grid grid);

}  // namespace battleship

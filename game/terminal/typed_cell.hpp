#pragma once

#include <string>
#include <string_view>

#include "engine/rules/cell.hpp"
#include "engine/rules/result.hpp"

namespace battleship {

inline constexpr std::string_view cellHelp =
    "Name a cell by letter and number, as in D4, or by x and y, as in 4 4.";

/// The cell of the grid that an answer names, or a sentence that says what is wrong with it.
Result<Cell, std::string> readTypedCell(std::string_view answer, Grid grid);

}  // namespace battleship

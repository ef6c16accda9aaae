#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <tl/expected.hpp>

#include "engine/rules/cell.hpp"
#include "engine/rules/ship.hpp"

namespace battleship {

std::string cellHelp();

/// The cell of the grid that an answer names, or a sentence that says what is wrong with it.
tl::expected<Cell, std::string> readTypedCell(std::string_view answer, Grid grid);

/// The berth that an answer such as `A1 A5` or `A1 VD` gives a ship, or a sentence that says what
/// is wrong with it. Nothing if the answer is not meant as a whole ship.
std::optional<tl::expected<Berth, std::string>> readTypedBerth(std::string_view answer,
                                                               const ShipClass& ship, Grid grid);

}  // namespace battleship

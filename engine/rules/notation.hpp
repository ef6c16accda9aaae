#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "engine/rules/cell.hpp"

namespace battleship {

/// `B6`, or `2 6`.
enum class Notation { Letters, Numbers };

std::string columnName(int x, Notation notation = Notation::Letters);
std::string cellName(Cell cell, Notation notation = Notation::Letters);

/// `A1 B2 C3`.
std::string cellNames(std::span<const Cell> cells);

/// Reads `D4`, `d4`, `D-4`, `D 4`, `4 4`, `4,4` or `(4, 4)`. The cell may lie off any grid.
std::optional<Cell> parseCell(std::string_view text);

}  // namespace battleship

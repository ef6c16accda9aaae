#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace battleship {

using TableRow = std::vector<std::string>;

/// A line for each row, with every column as wide as its widest cell. `alignments` has a `<` or a
/// `>` for each column.
std::string textTable(std::string_view alignments, const std::vector<TableRow>& rows);

}  // namespace battleship

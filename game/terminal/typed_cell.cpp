#include "game/terminal/typed_cell.hpp"

#include <fmt/format.h>

#include "engine/io/text.hpp"
#include "engine/rules/notation.hpp"

namespace battleship {

Result<Cell, std::string> readTypedCell(std::string_view answer, Grid grid) {
    if (answer.empty()) return fmt::format("Nothing was entered. {}", cellHelp);
    const auto cell = parseCell(answer);
    if (!cell) return fmt::format("{} is not a coordinate. {}", inQuotes(answer), cellHelp);
    if (grid.contains(*cell)) return *cell;
    const Cell last{grid.width - 1, grid.height - 1};
    return fmt::format("{} is off the grid, which runs from A1 to {} (1 1 to {}).",
                       inQuotes(answer), cellName(last), cellName(last, Notation::Numbers));
}

}  // namespace battleship

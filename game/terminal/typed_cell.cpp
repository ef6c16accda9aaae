#include "game/terminal/typed_cell.hpp"

#include <fmt/format.h>

#include "engine/io/placement/csv_table.hpp"
#include "engine/io/placement/placement_position.hpp"
#include "engine/io/text.hpp"
#include "engine/rules/notation.hpp"
#include "game/present/wording.hpp"

namespace battleship {

Result<Cell, std::string> readTypedCell(std::string_view answer, Grid grid) {
    if (answer.empty()) return fmt::format("Nothing was entered. {}", cellHelp);
    const auto cell = parseCell(withPlainCharacters(answer));
    if (!cell && hasForeignLetter(answer))
        return fmt::format("{} is not a coordinate: its letter is not a Latin one. {}",
                           inQuotes(answer), cellHelp);
    if (!cell) return fmt::format("{} is not a coordinate. {}", inQuotes(answer), cellHelp);
    if (grid.contains(*cell)) return *cell;
    const Cell last{grid.width - 1, grid.height - 1};
    return fmt::format("{} is off the grid, which runs from A1 to {} (1 1 to {}).",
                       inQuotes(answer), cellName(last), cellName(last, Notation::Numbers));
}

std::optional<Result<Berth, std::string>> readTypedBerth(std::string_view answer,
                                                         const ShipClass& ship, Grid grid) {
    const Position position = positionIn(termsOf({withPlainCharacters(answer)}, ShipNames({ship})));
    if (!position.isWhole() || !position.leftOver.empty()) return std::nullopt;
    std::vector<Cell> cells;
    for (const std::string& name : position.cells) {
        const auto cell = readTypedCell(name, grid);
        if (!cell) return cell.error();
        cells.push_back(*cell);
    }
    const auto direction = parseDirection(position.direction);
    if (!direction && !position.direction.empty()) return std::string("Those directions disagree.");
    if (direction && cells.size() > 1)
        return std::string("Give the last cell or a direction, but not both.");
    if (direction) return berthFrom(cells.front(), *direction, ship.length);

    const auto berth = berthMarkedBy(cells);
    if (!berth) return sentence(berth.error());
    if (berth->length != ship.length) return sentence(wrongLength(*berth, ship));
    return *berth;
}

}  // namespace battleship

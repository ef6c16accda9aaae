#include "game/terminal/typed_cell.hpp"

#include "engine/io/placement/placement_position.hpp"
#include "engine/rules/notation.hpp"
#include "engine/text/plain_characters.hpp"
#include "engine/text/unicode.hpp"
#include "game/language/translation.hpp"

namespace battleship {

std::string cellHelp() {
    return tr("Name a cell by letter and number, as in D4, or by x and y, as in 4 4.");
}

tl::expected<Cell, std::string> readTypedCell(std::string_view answer, Grid grid) {
    const auto withHelp = [](const std::string& fault) {
        return tl::unexpected(fault + ' ' + cellHelp());
    };
    if (answer.empty()) return withHelp(tr("Nothing was entered."));
    const auto cell = parseCell(withPlainCharacters(answer));
    if (!cell && (hasForeignLetter(answer) || hasForeignLetter(answer.substr(0, answer.find(' ')))))
        return withHelp(
            tr("{typed} is not a coordinate: its letter is not a Latin one.", inQuotes(answer)));
    if (!cell) return withHelp(tr("{typed} is not a coordinate.", inQuotes(answer)));
    if (grid.contains(*cell)) return *cell;
    const Cell last = grid.lastCell();
    return tl::unexpected(
        tr("{typed} is off the grid, which runs from A1 to {last} (1 1 to {last_in_numbers}).",
           inQuotes(answer), cellName(last), cellName(last, Notation::Numbers)));
}

std::optional<tl::expected<Berth, std::string>> readTypedBerth(std::string_view answer,
                                                               const ShipClass& ship, Grid grid) {
    const Position position = positionIn(termsOf({withPlainCharacters(answer)}, ShipNames({ship})));
    if (!position.isWhole() || !position.leftOver.empty()) return std::nullopt;
    std::vector<Cell> cells;
    for (const std::string& name : position.cells) {
        const auto cell = readTypedCell(name, grid);
        if (!cell) return tl::unexpected(cell.error());
        cells.push_back(*cell);
    }
    const auto direction = parseDirection(position.direction);
    if (!direction && !position.direction.empty())
        return tl::unexpected(tr("Those directions disagree."));
    if (direction && cells.size() > 1)
        return tl::unexpected(tr("Give the last cell or a direction, but not both."));
    if (direction) return berthFrom(cells.front(), *direction, ship.length);

    const auto berth = berthMarkedBy(cells);
    if (!berth) return tl::unexpected(sentence(berth.error()));
    if (berth->length != ship.length) return tl::unexpected(sentence(wrongLength(*berth, ship)));
    return *berth;
}

}  // namespace battleship

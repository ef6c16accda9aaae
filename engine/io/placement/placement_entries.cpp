#include "engine/io/placement/placement_entries.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/io/placement/placement_columns.hpp"
#include "engine/io/placement/placement_position.hpp"
#include "engine/io/placement/placement_table.hpp"
#include "engine/rules/notation.hpp"
#include "engine/text/plain_characters.hpp"

namespace battleship {
namespace {

using Kind = Term::Kind;
using Role = PlacementHeader::Role;

/// For a cell that is written as its row and then its column.
std::string withXFirst(const std::string& cell) {
    const auto read = parseCell(cell);
    if (!read || cell.find_first_of("(0123456789") != 0) return cell;
    return cellName({read->y, read->x}, Notation::Numbers);
}

/// Reads a row by the table's columns where it fits them, and otherwise by what its terms are.
class RowReader {
public:
    RowReader(const ShipTable& table, const ShipNames& names)
        : names_(names),
          header_(table.header),
          columns_(findPlacementColumns(table.header, table.rows, names)) {}

    PlacementEntry read(const CsvRow& row) const {
        const std::vector<Term> terms = termsOf(row.fields, names_);
        PlacementEntry entry = byColumns(row, terms);
        if (isComplete(entry)) return entry;

        const Position position = positionIn(terms, header_);
        const bool hasTypoInCell = columns_.holdCells && !position.fromNumbers &&
                                   std::ranges::any_of(terms, [&](const Term& term) {
                                       return term.is(Kind::Other) && term.column == columns_.cell;
                                   });
        const bool hasOwnForm = position.isWhole() || position.fromNumbers || position.unclear;
        if (row.filledFields().size() == 1 || (hasOwnForm && !hasTypoInCell)) {
            entry = byTerms(row, terms, position);
        } else if (isPlausibleCell(entry.direction)) {
            entry.furtherCells = {std::exchange(entry.direction, "")};
        }
        // Where no ship has a direction, what follows a one-cell ship is a note.
        if (isOneCellShip(entry) && !columns_.holdDirections) entry.direction.clear();
        return entry;
    }

private:
    static PlacementEntry blankEntry(const CsvRow& row) {
        return {.line = row.line, .text = fmt::to_string(fmt::join(row.filledFields(), ","))};
    }

    PlacementEntry byColumns(const CsvRow& row, const std::vector<Term>& terms) const {
        const auto fieldIn = [&](std::size_t column) {
            return column < row.fields.size() ? row.fields[column] : std::string();
        };
        PlacementEntry entry = blankEntry(row);
        entry.ship = fieldIn(columns_.ship);
        entry.cell = fieldIn(columns_.cell);
        entry.direction = fieldIn(columns_.direction);
        if (header_.roleOf(columns_.cell) == Role::YThenX) entry.cell = withXFirst(entry.cell);
        if (!parseDirection(entry.direction)) return entry;
        entry.direction = withWordBeside(entry.direction, fieldIn(columns_.direction + 1));
        for (const Term& term : terms) {
            const bool isHeadedEnd = header_.roleOf(term.column) == Role::LastCell;
            const bool mayBeEnd =
                header_.heads(term.column) ? isHeadedEnd : term.column > columns_.cell;
            const bool isWrittenAlike = isPlainCell(term.text) || !isPlainCell(entry.cell);
            if (term.is(Kind::Cell) && mayBeEnd && isWrittenAlike)
                entry.furtherCells.push_back(term.text);
        }
        return entry;
    }

    /// `vertical,up` is one direction. Where the two disagree, the second may well be something
    /// else if it is one letter or has a heading.
    std::string withWordBeside(const std::string& direction, const std::string& beside) const {
        if (!parseDirection(beside)) return direction;
        const std::string both = directionOfBoth(direction, beside);
        const bool mayBeOther = beside.size() == 1 || header_.heads(columns_.direction + 1);
        return parseDirection(both) || !mayBeOther ? both : direction;
    }

    bool isComplete(const PlacementEntry& entry) const {
        if (entry.ship.empty() || !parseCell(entry.cell)) return false;
        return parseDirection(entry.direction) ||
               (isOneCellShip(entry) && spellingKey(entry.direction).empty());
    }

    bool isOneCellShip(const PlacementEntry& entry) const {
        const auto ship = names_.find(entry.ship);
        return ship && ship->length == 1;
    }

    /// What is left over stands in for a missing part, so that its fault quotes it.
    static PlacementEntry byTerms(const CsvRow& row, const std::vector<Term>& terms,
                                  Position position) {
        const auto takeLeftOver = [&](std::size_t fromColumn, std::size_t toColumn) {
            for (Term& term : position.leftOver) {
                if (term.is(Kind::Other) && term.column >= fromColumn && term.column <= toColumn &&
                    !term.text.empty())
                    return std::exchange(term.text, "");
            }
            return std::string();
        };
        constexpr std::size_t anyColumn = std::string::npos;
        const auto isShip = [](const Term& term) { return term.is(Kind::Ship); };
        const auto named = std::ranges::find_if(terms, isShip);
        const auto lastPart = std::find_if(terms.rbegin(), terms.rend(),
                                           [](const Term& term) { return !term.is(Kind::Other); });
        const std::size_t nextColumn = lastPart == terms.rend() ? 0 : lastPart->column + 1;

        PlacementEntry entry = blankEntry(row);
        if (position.unclear) entry.doubt = PlacementEntry::Doubt::WhichNumbers;
        // A name at the very end is only a note.
        if (position.cells.size() > 1 && std::count_if(terms.begin(), terms.end() - 1, isShip) > 1)
            entry.doubt = PlacementEntry::Doubt::SeveralShips;
        entry.ship = named != terms.end() ? named->text : takeLeftOver(0, anyColumn);
        entry.cell = position.cells.empty() ? takeLeftOver(0, anyColumn) : position.cells.front();
        entry.direction = position.direction;
        if (entry.direction.empty() && !position.isWhole())
            entry.direction = takeLeftOver(nextColumn, nextColumn);
        if (!position.cells.empty())
            entry.furtherCells.assign(position.cells.begin() + 1, position.cells.end());
        return entry;
    }

    const ShipNames& names_;
    PlacementHeader header_;
    PlacementColumns columns_;
};

}  // namespace

std::vector<PlacementEntry> findPlacementEntries(std::string_view text, const ShipNames& names) {
    const ShipTable table = findShipTable(withPlainCharacters(text), names);
    const RowReader reader(table, names);
    std::vector<PlacementEntry> entries;
    entries.reserve(table.rows.size());
    for (const CsvRow& row : table.rows) entries.push_back(reader.read(row));
    return entries;
}

}  // namespace battleship

#include "engine/io/placement/placement_entries.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "engine/io/placement/csv_table.hpp"
#include "engine/io/placement/placement_columns.hpp"
#include "engine/rules/notation.hpp"

namespace battleship {
namespace {

/// Which parts of a ship some texts hold, in any order.
struct ShipParts {
    bool name = false;
    bool cell = false;
    bool direction = false;

    int count() const { return int{name} + int{cell} + int{direction}; }
};

ShipParts partsAmong(const std::vector<std::string>& texts, const ShipNames& names) {
    ShipParts parts;
    for (const std::string& text : texts) {
        if (text.empty()) continue;
        parts.name = parts.name || names.find(text);
        parts.cell = parts.cell || isPlausibleCell(text);
        parts.direction = parts.direction || parseDirection(text);
    }
    return parts;
}

std::vector<std::string> wordsOf(const CsvRow& row) {
    std::vector<std::string> words;
    for (const std::string& field : row.fields) {
        words.emplace_back();
        for (const char character : field) {
            if (character == ' ') {
                words.emplace_back();
            } else {
                words.back() += character;
            }
        }
    }
    return words;
}

/// One part is too few, because "Battleship" is a likely title.
bool isSurelyShip(const CsvRow& row, const ShipNames& names) {
    const ShipParts fields = partsAmong(row.fields, names);
    if (fields.count() >= 2) return true;
    const auto isCell = [](const std::string& field) { return parseCell(field).has_value(); };
    if (fields.direction && std::any_of(row.fields.begin(), row.fields.end(), isCell)) return true;
    const ShipParts words = partsAmong(wordsOf(row), names);
    return words.cell && words.direction;
}

/// Splits at whichever separator brings the most ships to light.
CsvTable splitAtBestSeparator(std::string_view text, const ShipNames& names) {
    CsvTable best;
    int mostParts = -1;
    for (const char separator : possibleSeparators(text)) {
        if (mostParts >= 0 && text.find(separator) == std::string_view::npos) continue;
        CsvTable table = splitCsv(text, separator);
        int parts = 0;
        for (const CsvRow& row : table) parts += partsAmong(row.fields, names).count();
        if (parts <= mostParts) continue;
        mostParts = parts;
        best = std::move(table);
    }
    return best;
}

/// A row at the edge of the table may be a title, a note or a badly mangled ship. It is a ship if
/// it starts like one that no sure row places.
bool isMangledShip(const CsvRow& row, const CsvTable& sureRows, const ShipNames& names) {
    const std::vector<std::string> filled = row.filledFields();
    const auto ship = filled.empty() ? std::nullopt : names.guess(filled.front());
    const auto namesIt = [&](const std::string& field) { return names.find(field) == ship; };
    return ship && std::none_of(sureRows.begin(), sureRows.end(), [&](const CsvRow& other) {
               return std::any_of(other.fields.begin(), other.fields.end(), namesIt);
           });
}

struct ShipTable {
    std::vector<std::string> header;
    CsvTable rows;
};

ShipTable withoutTitlesAndNotes(const CsvTable& table, const ShipNames& names) {
    const auto isSure = [&](const CsvRow& row) { return isSurelyShip(row, names); };
    const auto hasPart = [&](const CsvRow& row) {
        return partsAmong(row.fields, names).count() > 0 || isSure(row);
    };
    auto first = std::find_if(table.begin(), table.end(), isSure);
    if (first == table.end()) return {};
    auto end = std::find_if(table.rbegin(), table.rend(), hasPart).base();

    const CsvTable sureRows(first, end);
    if (first != table.begin() && isMangledShip(*std::prev(first), sureRows, names)) --first;
    if (end != table.end() && isMangledShip(*end, sureRows, names)) ++end;

    ShipTable ships;
    if (first != table.begin()) ships.header = std::prev(first)->fields;
    std::copy_if(first, end, std::back_inserter(ships.rows), [&](const CsvRow& row) {
        const bool isComment = row.fields.front().starts_with('#') && !isSure(row);
        return !isComment && row.fields != ships.header;
    });
    return ships;
}

PlacementEntry entryOf(const CsvRow& row, const PlacementColumns& columns) {
    const auto fieldIn = [&](std::size_t column) {
        return column < row.fields.size() ? row.fields[column] : std::string();
    };
    PlacementEntry entry{row.line, fieldIn(columns.ship), fieldIn(columns.cell),
                         fieldIn(columns.direction)};
    const std::vector<std::string> filled = row.filledFields();
    for (const std::string& field : filled) entry.text += (entry.text.empty() ? "" : ",") + field;

    // A stray separator pushes one line out of the columns, but leaves it plain to read.
    const bool hasGap = entry.ship.empty() || entry.cell.empty() || entry.direction.empty();
    if (hasGap && filled.size() == 3 && isPlausibleCell(filled[1]) && parseDirection(filled[2])) {
        return {row.line, filled[0], filled[1], filled[2], entry.text};
    }
    return entry;
}

}  // namespace

std::vector<PlacementEntry> findPlacementEntries(std::string_view text, const ShipNames& names) {
    const ShipTable ships =
        withoutTitlesAndNotes(splitAtBestSeparator(withPlainCharacters(text), names), names);
    const PlacementColumns columns = findPlacementColumns(ships.header, ships.rows, names);
    std::vector<PlacementEntry> entries;
    entries.reserve(ships.rows.size());
    for (const CsvRow& row : ships.rows) entries.push_back(entryOf(row, columns));
    return entries;
}

}  // namespace battleship

#include "engine/io/placement/placement_table.hpp"

#include <algorithm>
#include <span>

#include "engine/io/placement/placement_position.hpp"
#include "engine/rules/notation.hpp"
#include "engine/text/unicode.hpp"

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
        parts.cell = parts.cell || isPlainCell(text);
        parts.direction = parts.direction || parseDirection(text);
    }
    return parts;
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

/// One part is too few, because "Battleship" is a likely title.
bool hasTwoParts(const CsvRow& row, const ShipNames& names) {
    const ShipParts fields = partsAmong(row.fields, names);
    if (fields.count() >= 2) return true;
    const auto isCell = [](const std::string& field) { return parseCell(field).has_value(); };
    if (fields.direction && std::ranges::any_of(row.fields, isCell)) return true;
    std::vector<std::string> words;
    for (const std::string& field : row.fields) {
        for (std::string& word : wordsOf(field, " ")) words.push_back(std::move(word));
    }
    const ShipParts inWords = partsAmong(words, names);
    return inWords.cell && inWords.direction;
}

bool isComment(const CsvRow& row) {
    return row.fields.front().starts_with('#');
}

/// How sure it is that a row is meant as a ship.
enum class Likeness { None, Faint, Possible, Likely, Sure };

Likeness likenessOf(const CsvRow& row, const ShipNames& names) {
    if (hasTwoParts(row, names)) return Likeness::Sure;
    if (isComment(row)) return Likeness::None;
    const std::vector<Term> terms = termsOf(row.fields, names);
    const auto named =
        std::ranges::find_if(terms, [](const Term& term) { return term.is(Term::Kind::Ship); });
    const auto ship = named == terms.end() ? std::nullopt : names.find(named->text);
    const Position position = positionIn(terms);
    const bool isPlaced =
        position.isWhole() || (ship && ship->length == 1 && !position.cells.empty());
    if (ship && isPlaced) return position.leftOver.empty() ? Likeness::Sure : Likeness::Likely;
    const bool hasNumbers = position.unclear || position.fromNumbers;
    if (isPlaced || (ship && hasNumbers)) return Likeness::Possible;
    const bool hasDigit =
        !terms.empty() && terms.back().text.find_first_of("0123456789") != std::string::npos;
    return ship && hasDigit ? Likeness::Faint : Likeness::None;
}

/// A doubtful row counts as a ship only where the fleet would be short without it.
std::vector<bool> findShipRows(const CsvTable& table, const ShipNames& names) {
    std::vector<Likeness> likenesses;
    likenesses.reserve(table.size());
    for (const CsvRow& row : table) likenesses.push_back(likenessOf(row, names));
    Likeness enough = Likeness::Sure;
    std::size_t found = 0;
    for (const Likeness likeness : {Likeness::Sure, Likeness::Likely, Likeness::Possible}) {
        enough = likeness;
        found += std::ranges::count(likenesses, likeness);
        if (found >= names.fleetSize()) break;
    }
    if (found == 0) enough = Likeness::Faint;
    std::vector<bool> isShip;
    isShip.reserve(table.size());
    for (const Likeness likeness : likenesses) isShip.push_back(likeness >= enough);
    return isShip;
}

/// A row at the edge of the table may be a title, a note or a badly mangled ship. It is a ship if
/// it starts like one that no row inside places.
bool isMangledShip(const CsvRow& row, std::span<const CsvRow> inside, const ShipNames& names) {
    const std::vector<std::string> filled = row.filledFields();
    const auto ship = filled.empty() ? std::nullopt : names.guess(filled.front());
    const auto namesIt = [&](const Term& term) { return names.find(term.text) == ship; };
    return ship && std::ranges::none_of(inside, [&](const CsvRow& other) {
               const std::vector<Term> terms = termsOf(other.fields, names);
               return std::ranges::any_of(terms, namesIt);
           });
}

/// A rule or a comment may lie between the header and the ships.
std::vector<std::string> headerAmong(std::span<const CsvRow> above) {
    const auto namesAxes = [](const CsvRow& row) {
        const PlacementHeader header(row.fields);
        return header.heads(0) ? header.namesAxes()
                               : !header.xColumns().empty() && !header.yColumns().empty();
    };
    const auto header = std::find_if(above.rbegin(), above.rend(), namesAxes);
    if (header != above.rend()) return header->fields;
    return above.empty() ? std::vector<std::string>() : above.back().fields;
}

}  // namespace

ShipTable findShipTable(std::string_view text, const ShipNames& names) {
    const CsvTable table = splitAtBestSeparator(text, names);
    const std::vector<bool> isShip = findShipRows(table, names);
    std::size_t first = std::ranges::find(isShip, true) - isShip.begin();
    if (first == table.size()) return {};
    std::size_t end = table.size();
    while (!isShip[end - 1] && partsAmong(table[end - 1].fields, names).count() == 0) --end;

    const auto inside = std::span(table).subspan(first, end - first);
    if (first > 0 && isMangledShip(table[first - 1], inside, names)) --first;
    if (end < table.size() && isMangledShip(table[end], inside, names)) ++end;

    ShipTable ships;
    ships.header = headerAmong(std::span(table).first(first));
    for (std::size_t index = first; index < end; ++index) {
        const CsvRow& row = table[index];
        if ((isShip[index] || !isComment(row)) && row.fields != ships.header)
            ships.rows.push_back(row);
    }
    return ships;
}

}  // namespace battleship

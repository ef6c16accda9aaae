#include "engine/bots/bot_words.hpp"

#include <algorithm>
#include <sstream>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/bots/typed_order.hpp"
#include "engine/io/placement/placement_file.hpp"
#include "engine/io/placement/placement_words.hpp"
#include "engine/text/numbers.hpp"
#include "engine/text/unicode.hpp"

namespace battleship {
namespace {

const ShipClass& classFrom(const std::string& word, const std::vector<ShipClass>& ships) {
    for (const ShipClass& ship : ships) {
        if (asOneWord(ship.id) == word) return ship;
    }
    for (const ShipClass& ship : ships) {
        if (caseFolded(asOneWord(ship.id)) == caseFolded(word)) return ship;
    }
    throw BadLine(fmt::format("there is no {} afloat", inQuotes(word)));
}

}  // namespace

void insistOn(const Ruling& ruling) {
    if (!ruling) throw BadLine(describe(ruling.error()).english());
}

std::vector<std::string> wordsIn(const std::string& line) {
    std::istringstream stream(line);
    std::vector<std::string> words;
    for (std::string word; stream >> word;) {
        if (!words.empty() && !parseCell(words.back()) && parseCell(words.back() + ' ' + word)) {
            words.back() += ' ' + word;
        } else {
            words.push_back(word);
        }
    }
    return words;
}

std::string wordsFor(const Fleet& fleet) {
    std::string words;
    for (const Ship& ship : fleet)
        words += (words.empty() ? "" : " ") + asOneWord(placementLine(ship));
    return words;
}

std::string asOneWord(std::string text) {
    std::ranges::replace(text, ' ', '_');
    return text;
}

std::string wordsFor(const Shot& shot) {
    const std::string cell = cellName(shot.cell);
    if (!shot.sunk) return cell + (shot.struck() ? " hit" : " miss");
    return cell + " sunk " +
           (shot.wreck ? wordsFor(Fleet{{shot.sunk->id, *shot.wreck}}) : asOneWord(shot.sunk->id));
}

Cell cellFrom(const std::string& word, Grid grid) {
    const auto cell = parseCell(word);
    if (!cell || !grid.contains(*cell))
        throw BadLine(fmt::format("{} is not a cell of the grid", inQuotes(word)));
    return *cell;
}

Ship shipFrom(const std::string& word, const std::vector<ShipClass>& ships, Grid grid) {
    const std::size_t first = word.find(',');
    const std::size_t last = word.rfind(',');
    const auto direction = first == last ? std::nullopt : parseDirection(word.substr(last + 1));
    if (!direction)
        throw BadLine(
            fmt::format("expected a ship such as Cruiser,C5,HR, found {}", inQuotes(word)));

    const ShipClass& ship = classFrom(word.substr(0, first), ships);
    const Cell start = cellFrom(word.substr(first + 1, last - first - 1), grid);
    return {ship.id, berthFrom(start, *direction, ship.length)};
}

Fleet fleetFrom(std::span<const std::string> words, const Rules& rules, Side side) {
    Fleet fleet;
    for (const std::string& word : words)
        fleet.push_back(shipFrom(word, rules.fleets[side], rules.grid));
    return fleet;
}

Shot shotFrom(std::span<const std::string> words, const Observation& seen) {
    const Rules& rules = seen.rules();
    const std::string outcome = words.size() >= 2 ? lowerCase(words[1]) : "";
    if (words.size() == 2 && (outcome == "miss" || outcome == "hit"))
        return {cellFrom(words[0], rules.grid), outcome == "hit" ? Outcome::Hit : Outcome::Miss};
    if (words.size() != 3 || outcome != "sunk")
        throw BadLine(
            R"(expected "result CELL miss", "result CELL hit" or "result CELL sunk SHIP")");

    const Cell cell = cellFrom(words[0], rules.grid);
    if (!rules.showsWrecks) return {cell, Outcome::Sunk, classFrom(words[2], seen.afloat())};
    const Ship wreck = shipFrom(words[2], seen.afloat(), rules.grid);
    return {cell, Outcome::Sunk, rules.classOf(seen.target(), wreck.id), wreck.berth};
}

Allowance allowanceFrom(std::span<const std::string> words, const Rules& rules, Side side) {
    const int supply = words.empty() ? -1 : numberFrom<int>(words[0]).value_or(-1);
    if (supply < 0 || supply > rules.supply.most)
        throw BadLine(fmt::format(
            R"(expected "order SUPPLY [WEAPON...]", with SUPPLY from 0 to {})", rules.supply.most));
    std::vector<const Weapon*> offered;
    for (const std::string& word : words.subspan(1)) {
        offered.push_back(weaponNamed(word, rules, side));
        if (offered.back() == nullptr)
            throw BadLine(fmt::format("there is no weapon {}", inQuotes(word)));
    }
    // In the rule set's order, so that the referee's makes no difference.
    Allowance allowance{1, supply};
    for (const Weapon& weapon : rules.weapons[side]) {
        if (std::ranges::count(offered, &weapon) > 0) allowance.weapons.push_back(&weapon);
    }
    return allowance;
}

std::pair<WeaponUse, Echo> scanFrom(std::span<const std::string> words, const Rules& rules,
                                    Side side) {
    const std::string echo = words.size() >= 3 ? lowerCase(words.back()) : "";
    if (echo != "contact" && echo != "clear")
        throw BadLine(R"(expected "scanned WEAPON CELL contact" or "scanned WEAPON CELL clear")");
    const auto use =
        readTypedOrder(fmt::to_string(fmt::join(words.first(words.size() - 1), " ")), rules, side);
    if (!use) throw BadLine(fmt::format("there is no weapon {}", inQuotes(words[0])));
    if (!*use) throw BadLine(use->error().english());
    if (rules.findWeapon(side, (*use)->weapon)->kind != Weapon::Kind::Scan)
        throw BadLine(fmt::format("{} is not a scan", inQuotes(words[0])));
    return {**use, echo == "contact" ? Echo::Contact : Echo::Clear};
}

}  // namespace battleship

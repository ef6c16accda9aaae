#include "game/terminal/text_grids.hpp"

#include <algorithm>
#include <vector>

#include <fmt/format.h>

#include "engine/text/unicode.hpp"
#include "game/language/translation.hpp"

namespace battleship {
namespace {

constexpr int screenColumns = 80;
constexpr int gutter = 6;

int columnsOf(const TextGrid& view) {
    return 3 + 2 * view.seen.rules().grid.width;
}

std::string markAt(const Console& console, const TextGrid& view, Cell cell) {
    const std::vector<Shot>& shots = view.seen.shots();
    const auto any = [](const auto& list, auto test) { return std::ranges::any_of(list, test); };
    if (view.seen.land().contains(cell)) return "^";
    if (view.seen.hits().contains(cell)) return console.inked(Ink::Fire, "O");
    if (any(shots, [&](const Shot& shot) { return shot.wreck && shot.wreck->covers(cell); }))
        return console.inked(Ink::Fire, "*");
    if (any(shots, [&](const Shot& shot) { return shot.cell == cell; })) return "X";
    if (any(view.ships, [&](const Ship& ship) { return ship.berth.covers(cell); }))
        return console.inked(inkOf(view.seen.target()), "#");
    if (view.seen.contactCells().contains(cell)) return console.inked(Ink::Strong, "?");
    return view.seen.open().contains(cell) ? console.inked(Ink::Faint, ".") : "-";
}

/// The heading of letters, and then a line for each row.
std::vector<std::string> linesOf(const Console& console, const TextGrid& view) {
    const Grid grid = view.seen.rules().grid;
    std::vector<std::string> lines{"   "};
    for (int x = 0; x < grid.width; ++x) lines.back() += ' ' + columnName(x);
    for (int y = 0; y < grid.height; ++y) {
        lines.push_back(fmt::format("{:3}", y + 1));
        for (int x = 0; x < grid.width; ++x) lines.back() += ' ' + markAt(console, view, {x, y});
    }
    return lines;
}

std::string keyFor(const Rules& rules, bool shipsShown) {
    std::string key = "    X " + tr("miss") + "   O " + tr("hit");
    if (shipsShown) key += "   # " + tr("ship");
    if (rules.showsWrecks && rules.sinksAfter == SinksAfter::OneHit) key += "   * " + tr("wreck");
    const bool scans = std::ranges::any_of(bothSides, [&](Side side) {
        return std::ranges::count(rules.weapons[side], Weapon::Kind::Scan, &Weapon::kind) > 0;
    });
    if (scans || (rules.showsWrecks && !rules.shipsMayTouch)) key += "   - " + tr("clear water");
    if (scans) key += "   ? " + tr("contact");
    if (!(rules.landOf(Side::Blue) | rules.landOf(Side::Red)).empty()) key += "   ^ " + tr("land");
    return key;
}

}  // namespace

void printGrid(Console& console, const TextGrid& view) {
    console.say("    " + view.title);
    for (const std::string& line : linesOf(console, view)) console.say(line);
}

void printGridWithKey(Console& console, const TextGrid& view) {
    printGrid(console, view);
    console.say(console.inked(Ink::Faint, keyFor(view.seen.rules(), !view.ships.empty())));
}

void printGridsWithKey(Console& console, const TextGrid& left, const TextGrid& right) {
    const int leftColumns =
        std::max(columnsOf(left), 4 + static_cast<int>(decodeUtf8(left.title).size())) + gutter;
    if (leftColumns + columnsOf(right) > screenColumns) {
        printGrid(console, left);
        printGrid(console, right);
    } else {
        console.say(fmt::format("    {:{}}{}", left.title, leftColumns, right.title));
        const std::vector<std::string> leftLines = linesOf(console, left);
        const std::vector<std::string> rightLines = linesOf(console, right);
        for (std::size_t row = 0; row < leftLines.size(); ++row) {
            console.say(leftLines[row] + std::string(leftColumns - columnsOf(left), ' ') +
                        rightLines[row]);
        }
    }
    console.say(console.inked(
        Ink::Faint, keyFor(left.seen.rules(), !left.ships.empty() || !right.ships.empty())));
}

}  // namespace battleship

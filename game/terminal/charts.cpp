#include "game/terminal/charts.hpp"

#include <algorithm>
#include <vector>

#include <fmt/format.h>

namespace battleship {
namespace {

constexpr int screenColumns = 80;
constexpr int gutter = 6;

int columnsOf(const Chart& chart) {
    return 3 + 2 * chart.seen.rules().grid.width;
}

std::string markAt(const Console& console, const Chart& chart, Cell cell) {
    const std::vector<Shot>& shots = chart.seen.shots();
    const auto any = [](const auto& list, auto test) {
        return std::any_of(list.begin(), list.end(), test);
    };
    if (chart.seen.hits().contains(cell)) return console.inked(Ink::Fire, "O");
    if (any(shots, [&](const Shot& shot) { return shot.wreck && shot.wreck->covers(cell); }))
        return console.inked(Ink::Fire, "*");
    if (any(shots, [&](const Shot& shot) { return shot.cell == cell; })) return "X";
    if (any(chart.ships, [&](const Ship& ship) { return ship.berth.covers(cell); }))
        return console.inked(inkOf(chart.seen.target()), "#");
    return chart.seen.open().contains(cell) ? console.inked(Ink::Faint, ".") : "-";
}

/// The heading of letters, and then a line for each row.
std::vector<std::string> linesOf(const Console& console, const Chart& chart) {
    const Grid grid = chart.seen.rules().grid;
    std::vector<std::string> lines{"   "};
    for (int x = 0; x < grid.width; ++x) lines.back() += ' ' + columnName(x);
    for (int y = 0; y < grid.height; ++y) {
        lines.push_back(fmt::format("{:3}", y + 1));
        for (int x = 0; x < grid.width; ++x) lines.back() += ' ' + markAt(console, chart, {x, y});
    }
    return lines;
}

std::string keyFor(const Rules& rules, bool shipsShown) {
    std::string key = "    X miss   O hit";
    if (shipsShown) key += "   # ship";
    if (rules.showsWrecks && rules.sinksAfter == SinksAfter::OneHit) key += "   * wreck";
    if (rules.showsWrecks && !rules.shipsMayTouch) key += "   - clear water";
    return key;
}

}  // namespace

void printChart(Console& console, const Chart& chart) {
    console.say("    " + chart.title);
    for (const std::string& line : linesOf(console, chart)) console.say(line);
}

void printCharts(Console& console, const Chart& left, const Chart& right) {
    const int leftColumns =
        std::max(columnsOf(left), 4 + static_cast<int>(left.title.size())) + gutter;
    if (leftColumns + columnsOf(right) > screenColumns) {
        printChart(console, left);
        printChart(console, right);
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

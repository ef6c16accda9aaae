#include "engine/io/config/chart_json.hpp"

#include <string>
#include <vector>

#include "engine/io/json/json_writing.hpp"
#include "engine/rules/islands.hpp"
#include "engine/rules/notation.hpp"
#include "engine/text/unicode.hpp"

namespace battleship {

void readLand(ObjectReader& entry, std::string_view key, Grid grid, CellSet& land) {
    std::vector<std::string> names;
    entry.readTexts(key, names, {0, grid.area()}, {1, 40});
    land = {};
    for (const std::string& name : names) {
        const auto cell = parseCell(name);
        if (cell && grid.contains(*cell)) {
            land.insert(*cell);
        } else {
            entry.addFault(key, phrase("expected a cell from A1 to {last}, found {name}",
                                       cellName(grid.lastCell()), inQuotes(name)));
        }
    }
}

Json landJson(const CellSet& land) {
    return jsonList(land.cells(), [](Cell cell) { return cellName(cell); });
}

void readCharts(ObjectReader& entry, Rules& rules) {
    Chart chart;
    readOwnChart(entry, rules.grid, chart);
    entry.readNumber("islands", chart.islands, {0, maxIslands});
    if (chart.islands > 0 && !chart.land.empty())
        entry.addFault("land",
                       phrase("expected \"islands\" to draw or fixed \"land\", but not both"));
    if (entry.has("islands") || entry.has("land")) rules.charts = {chart, chart};
}

void readOwnChart(ObjectReader& own, Grid grid, Chart& chart) {
    Chart fixed;
    readLand(own, "land", grid, fixed.land);
    if (own.has("land")) chart = fixed;
    if (const auto cell = cutOffWater(grid, fixed.land))
        own.addFault(
            "land", phrase("the land cuts {cell} off from the rest of the water", cellName(*cell)));
}

void writeCharts(Json& entry, const Rules& rules) {
    const int islands = islandsOf(rules);
    if (islands > 0) entry["islands"] = islands;
    for (const Side side : bothSides) {
        const Chart& chart = rules.charts[side];
        if (chart.islands == 0 && (islands > 0 || !chart.land.empty()))
            entry[std::string(sideId(side))]["land"] = landJson(chart.land);
    }
}

}  // namespace battleship

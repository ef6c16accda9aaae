#include "engine/io/json/fleet_json.hpp"

#include <sstream>

#include "engine/io/text.hpp"
#include "engine/rules/notation.hpp"
#include "engine/rules/rules.hpp"

namespace battleship {
namespace {

const std::vector<Named<Axis>> axisNames{{"across", Axis::Across}, {"down", Axis::Down}};

}  // namespace

JsonValue json(Grid grid) {
    return jsonObject({{"width", json(grid.width)}, {"height", json(grid.height)}});
}

void readGrid(ObjectReader& reader, Grid& grid) {
    reader.readObject("grid", [&](ObjectReader& size) {
        size.readNumber("width", grid.width, {minGridSide, maxGridSide});
        size.readNumber("height", grid.height, {minGridSide, maxGridSide});
    });
}

JsonValue json(const Fleet& fleet) {
    return jsonList(fleet, [](const Ship& ship) {
        return jsonObject({{"name", json(ship.name)},
                           {"length", json(ship.berth.length)},
                           {"cell", json(cellName(ship.berth.origin))},
                           {"axis", jsonChoice(ship.berth.axis, axisNames)}});
    });
}

void readCells(ObjectReader& reader, std::string_view key, Grid grid, std::vector<Cell>& cells) {
    std::string text;
    reader.readText(key, text, {0, 4 * grid.area()});
    std::istringstream names(text);
    for (std::string name; names >> name;) {
        const auto cell = parseCell(name);
        if (!cell || !grid.contains(*cell)) {
            reader.addFault(key, "expected cells of the grid, found " + inQuotes(name));
            return;
        }
        cells.push_back(*cell);
    }
}

void readFleet(ObjectReader& reader, std::string_view key, Fleet& fleet) {
    reader.readObjects(key, {0, maxShips}, [&](ObjectReader& entry) {
        Ship& ship = fleet.emplace_back();
        for (const std::string_view part : {"name", "length", "axis"})
            entry.require(part, "it for every ship");
        entry.readText("name", ship.name, {1, 20});
        entry.readNumber("length", ship.berth.length, {1, maxGridSide});
        std::vector<Cell> cells;
        readCells(entry, "cell", {maxGridSide, maxGridSide}, cells);
        if (cells.size() == 1) {
            ship.berth.origin = cells.front();
        } else if (entry.faultless()) {
            entry.addFault("cell", "expected one cell, such as D4");
        }
        entry.readChoice("axis", ship.berth.axis, axisNames);
        // The engine knows a one-cell berth only as lying across.
        if (ship.berth.length == 1) ship.berth.axis = Axis::Across;
    });
}

}  // namespace battleship

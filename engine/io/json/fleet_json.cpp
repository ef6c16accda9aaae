#include "engine/io/json/fleet_json.hpp"

#include <sstream>

#include "engine/io/json/json_writing.hpp"
#include "engine/rules/notation.hpp"
#include "engine/rules/rules.hpp"
#include "engine/text/unicode.hpp"

namespace battleship {
namespace {

const std::vector<Named<Axis>> axisNames{{"across", Axis::Across}, {"down", Axis::Down}};

}  // namespace

Json toJson(Grid grid) {
    return {{"width", grid.width}, {"height", grid.height}};
}

void readGrid(ObjectReader& reader, Grid& grid) {
    reader.readObject("grid", [&](ObjectReader& size) {
        size.readNumber("width", grid.width, {minGridSide, maxGridSide});
        size.readNumber("height", grid.height, {minGridSide, maxGridSide});
    });
}

Json toJson(const Fleet& fleet) {
    return jsonList(fleet, [](const Ship& ship) {
        return Json{{"id", ship.id},
                    {"length", ship.berth.length},
                    {"cell", cellName(ship.berth.origin)},
                    {"axis", jsonChoice(ship.berth.axis, axisNames)}};
    });
}

void readCells(ObjectReader& reader, std::string_view key, Grid grid, std::vector<Cell>& cells) {
    std::string text;
    reader.readText(key, text, {0, 4 * grid.area()});
    std::istringstream names(text);
    for (std::string name; names >> name;) {
        const auto cell = parseCell(name);
        if (!cell || !grid.contains(*cell)) {
            reader.addFault(key,
                            phrase("expected cells of the grid, found {name}", inQuotes(name)));
            return;
        }
        cells.push_back(*cell);
    }
}

void readCell(ObjectReader& reader, std::string_view key, Cell& cell) {
    std::vector<Cell> cells;
    readCells(reader, key, largestGrid, cells);
    if (cells.size() == 1) {
        cell = cells.front();
    } else if (reader.faultless()) {
        reader.addFault(key, phrase("expected one cell, such as D4"));
    }
}

void readFleet(ObjectReader& reader, std::string_view key, Fleet& fleet, int format) {
    const char* const idKey = format < 3 ? "name" : "id";
    reader.readObjects(key, {0, maxShips}, [&](ObjectReader& entry) {
        Ship& ship = fleet.emplace_back();
        for (const std::string_view part : {idKey, "length", "axis"})
            entry.require(part, phrase("missing; expected it for every ship"));
        entry.readText(idKey, ship.id, shipIdLength);
        entry.readNumber("length", ship.berth.length, {1, maxGridSide});
        readCell(entry, "cell", ship.berth.origin);
        entry.readChoice("axis", ship.berth.axis, axisNames);
        // The engine knows a one-cell berth only as lying across.
        if (ship.berth.length == 1) ship.berth.axis = Axis::Across;
    });
}

}  // namespace battleship

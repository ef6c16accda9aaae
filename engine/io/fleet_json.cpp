#include "engine/io/fleet_json.hpp"

#include "engine/rules/notation.hpp"
#include "engine/rules/rules.hpp"
#include "engine/rules/text.hpp"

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

void readCell(ObjectReader& reader, std::string_view key, Cell& cell) {
    std::string name;
    reader.require(key, "a cell such as \"D4\"");
    reader.readText(key, name, {1, 8});
    if (name.empty()) return;
    const auto named = parseCell(name);
    if (named && Grid{maxGridSide, maxGridSide}.contains(*named)) {
        cell = *named;
    } else {
        reader.addFault(key, "expected a cell such as \"D4\", found " + inQuotes(name));
    }
}

void readFleet(ObjectReader& reader, std::string_view key, Fleet& fleet) {
    reader.readObjects(key, {0, maxShips}, [&](ObjectReader& entry) {
        Ship& ship = fleet.emplace_back();
        entry.readText("name", ship.name, {1, 20});
        entry.readNumber("length", ship.berth.length, {1, maxGridSide});
        readCell(entry, "cell", ship.berth.origin);
        entry.readChoice("axis", ship.berth.axis, axisNames);
    });
}

}  // namespace battleship

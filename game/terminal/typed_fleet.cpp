#include "game/terminal/typed_fleet.hpp"

#include <algorithm>

#include "engine/rules/packing.hpp"
#include "engine/rules/placement.hpp"

namespace battleship {
namespace {

/// The berth that is made of exactly these cells, if they lie in an unbroken line.
std::optional<Berth> runThrough(const std::vector<Cell>& cells) {
    const CellSet set = CellSet::of(cells);
    for (const Axis axis : {Axis::Across, Axis::Down}) {
        const Berth run{set.first(), axis, static_cast<int>(cells.size())};
        if (run.cells() == set && set.size() == run.length) return run;
    }
    return std::nullopt;
}

}  // namespace

Fallible<> TypedFleet::add(Cell cell) {
    const ShipClass& ship = currentShip();
    const Phrase name = fromConfig(ship.name);
    if (std::ranges::count(cells_, cell) > 0)
        return failure("{cell} is already part of the {ship}", cellName(cell), name);
    if (const Ruling clear = checkShip(rules_, side_, fleet_, {ship.id, Berth{cell}}); !clear)
        return tl::unexpected(describe(clear.error()));

    std::vector<Cell> cells = cells_;
    cells.push_back(cell);
    const auto run = runThrough(cells);
    if (!run)
        return failure(
            "{cell} is not continuous with the {ship}: a ship lies in one straight, unbroken line",
            cellName(cell), name);
    if (const auto room = checkFinishable(*run); !room)
        return failure("the {ship} cannot be completed from {cell}: {cause}", name, cellName(cell),
                       room.error());

    cells_ = cells;
    return run->length == ship.length ? add(*run) : Fallible<>();
}

Fallible<> TypedFleet::add(const Berth& berth) {
    const Ship ship{currentShip().id, berth};
    if (const Ruling clear = checkShip(rules_, side_, fleet_, ship); !clear)
        return tl::unexpected(describe(clear.error()));
    if (const auto room = checkFinishable(berth); !room)
        return failure("the {ship} cannot lie there: {cause}", fromConfig(currentShip().name),
                       room.error());
    fleet_.push_back(ship);
    cells_.clear();
    return {};
}

Fallible<> TypedFleet::checkFinishable(const Berth& run) const {
    const std::vector<ShipClass> rest(ships_.begin() + std::ssize(fleet_) + 1, ships_.end());
    bool shipFits = false;
    for (const Berth& berth : legalBerths(rules_, side_, currentShip().length)) {
        const Ship ship{currentShip().id, berth};
        if (!berth.cells().includes(run.cells()) || !checkShip(rules_, side_, fleet_, ship))
            continue;
        shipFits = true;
        Fleet placed = fleet_;
        placed.push_back(ship);
        if (packShips(rules_, side_, rest, placed)) return {};
    }
    if (shipFits) return failure("it would leave no room for the rest of the fleet");
    return failure("there is no room for its {length} cells", currentShip().length);
}

bool TypedFleet::undo() {
    if (cells_.empty() && fleet_.empty()) return false;
    if (cells_.empty()) {
        fleet_.pop_back();
    } else {
        cells_.pop_back();
    }
    return true;
}

}  // namespace battleship

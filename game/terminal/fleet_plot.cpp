#include "game/terminal/fleet_plot.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/rules/packing.hpp"
#include "engine/rules/placement.hpp"
#include "game/present/wording.hpp"

namespace battleship {
namespace {

/// The berth that is made of exactly these cells, if they lie in an unbroken line.
std::optional<Berth> runThrough(const std::vector<Cell>& cells) {
    CellSet set;
    for (const Cell cell : cells) set.insert(cell);
    for (const Axis axis : {Axis::Across, Axis::Down}) {
        const Berth run{set.first(), axis, static_cast<int>(cells.size())};
        if (run.cells() == set && set.size() == run.length) return run;
    }
    return std::nullopt;
}

}  // namespace

std::optional<std::string> FleetPlot::add(Cell cell) {
    const std::string& name = currentShip().name;
    if (std::count(cells_.begin(), cells_.end(), cell) > 0)
        return fmt::format("{} is already part of the {}.", cellName(cell), name);
    if (const auto refusal = checkShip(rules_, fleet_, {name, Berth{cell}}))
        return sentence(describe(*refusal));

    std::vector<Cell> cells = cells_;
    cells.push_back(cell);
    const auto run = runThrough(cells);
    if (!run) {
        return fmt::format(
            "{} is not continuous with the {}: a ship lies in one straight, unbroken line.",
            cellName(cell), name);
    }
    if (const auto reason = whyNotFinishable(*run))
        return fmt::format("The {} cannot be completed from {}: {}.", name, cellName(cell),
                           *reason);

    cells_ = cells;
    if (run->length == currentShip().length) {
        fleet_.push_back({name, *run});
        cells_.clear();
    }
    return std::nullopt;
}

std::optional<std::string> FleetPlot::add(const Berth& berth) {
    const Ship ship{currentShip().name, berth};
    if (const auto refusal = checkShip(rules_, fleet_, ship)) return sentence(describe(*refusal));
    if (const auto reason = whyNotFinishable(berth))
        return fmt::format("The {} cannot lie there: {}.", ship.name, *reason);
    fleet_.push_back(ship);
    cells_.clear();
    return std::nullopt;
}

std::optional<std::string> FleetPlot::whyNotFinishable(const Berth& run) const {
    const std::vector<ShipClass> rest(ships_.begin() + std::ssize(fleet_) + 1, ships_.end());
    bool shipFits = false;
    for (const Berth& berth : allBerths(rules_.grid, currentShip().length)) {
        const Ship ship{currentShip().name, berth};
        if (!berth.cells().includes(run.cells()) || checkShip(rules_, fleet_, ship)) continue;
        shipFits = true;
        Fleet placed = fleet_;
        placed.push_back(ship);
        if (packShips(rules_, rest, placed)) return std::nullopt;
    }
    if (shipFits) return "it would leave no room for the rest of the fleet";
    return fmt::format("there is no room for its {} cells", currentShip().length);
}

bool FleetPlot::undo() {
    if (cells_.empty() && fleet_.empty()) return false;
    cells_.empty() ? fleet_.pop_back() : cells_.pop_back();
    return true;
}

}  // namespace battleship

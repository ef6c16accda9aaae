#include "engine/ai/hunter.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <vector>

#include "engine/rules/deduction.hpp"

namespace battleship {
namespace {

constexpr std::array<Cell, 4> straightSteps{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};
constexpr std::array<Cell, 4> diagonalSteps{{{1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};
constexpr double shareInFavouriteWaters = 0.7;

std::set<int> lengthsAfloat(const Observation& seen) {
    std::set<int> lengths;
    for (const ShipClass& ship : seen.afloat()) lengths.insert(ship.length);
    return lengths;
}

int shortestAfloat(const Observation& seen) {
    return seen.afloat().empty() ? 1 : *lengthsAfloat(seen).begin();
}

/// Ships are straight, so where they may not touch, the corners of a hit are water.
CellSet waterAtCorners(const Observation& seen) {
    CellSet water;
    if (seen.rules().shipsMayTouch) return water;
    for (const Cell hit : seen.hits().cells()) {
        for (const Cell step : diagonalSteps) water.insert(hit + step);
    }
    return water;
}

/// Every ship at least `spacing` long crosses each of these lattices. Taking the one with the
/// fewest cells left keeps a hunter on the lattice that it began, with nothing to remember.
std::vector<Cell> sparsestLattice(const CellSet& cells, int spacing, Random& random) {
    std::vector<std::vector<Cell>> lattices(2 * spacing);
    for (const Cell cell : cells.cells()) {
        const int rising = (cell.x + cell.y) % spacing;
        const int falling = (cell.x + maxGridSide - cell.y) % spacing;
        lattices[rising].push_back(cell);
        lattices[spacing + falling].push_back(cell);
    }
    std::erase_if(lattices, [](const auto& lattice) { return lattice.empty(); });
    random.shuffle(lattices);
    return *std::ranges::min_element(
        lattices, [](const auto& a, const auto& b) { return a.size() < b.size(); });
}

}  // namespace

Hunter::Hunter(const HuntAndTarget& settings, const Observation& seen)
    : seen_(seen),
      settings_(settings),
      leads_(seen),
      latticeSpacing_(settings.lattice ? shortestAfloat(seen) : 1) {
    if (settings.skipsGaps) {
        findRoomForShipsAfloat(seen);
    } else {
        roomAcross_ = roomDown_ =
            seen.mayHoldShip() - seen.hits() - leads_.wreckage() - waterAtCorners(seen);
    }
}

Cell Hunter::choose(const CellSet& available, Random& random) const {
    if (settings_.lapses > 0 && random.fraction() < settings_.lapses)
        return hunt(available, random);
    if (const auto cell = extendLine(available)) return *cell;
    if (const auto cell = probeAroundLead(available, random)) return *cell;
    return hunt(available, random);
}

std::optional<WeaponUse> Hunter::chooseWeapon(const AimTable& aims, const Allowance& allowance,
                                              Random& random) const {
    const CellSet& open = seen_.open();
    if (extendLine(open) || probeAroundLead(open, random) || !seen_.contacts().empty())
        return std::nullopt;
    const WeaponChoice savesFor = settings_.savesFor.value_or(
        settings_.lattice ? WeaponChoice::BestValue : WeaponChoice::EachInTurn);
    return spendOnSearching(seen_, aims, allowance, savesFor,
                            favoured((roomAcross_ | roomDown_) & open, random), random);
}

void Hunter::findRoomForShipsAfloat(const Observation& seen) {
    for (const int length : lengthsAfloat(seen)) {
        const BerthSet berths = berthsAfloat(seen, length) &
                                BerthSet::within(seen.mayHoldShip() - leads_.wreckage(), length);
        roomAcross_ |= berths.cellsAlong(Axis::Across);
        roomDown_ |= berths.cellsAlong(Axis::Down);
    }
}

bool Hunter::isWorthTrying(Cell cell, Cell step, const CellSet& available) const {
    return available.contains(cell) && (step.y == 0 ? roomAcross_ : roomDown_).contains(cell);
}

/// Starting from the newest lead carries a line onward first, and turns back once that end is shut.
std::optional<Cell> Hunter::extendLine(const CellSet& available) const {
    for (const Cell lead : leads_.newestFirst()) {
        for (const Cell step : straightSteps) {
            if (!leads_.contains(lead - step)) continue;
            const Cell next = leads_.pastRun(lead, step);
            if (isWorthTrying(next, step, available)) return next;
        }
    }
    return std::nullopt;
}

std::optional<Cell> Hunter::probeAroundLead(const CellSet& available, Random& random) const {
    for (const Cell lead : leads_.newestFirst()) {
        std::vector<Cell> neighbours;
        for (const Cell step : straightSteps) {
            if (isWorthTrying(lead + step, step, available)) neighbours.push_back(lead + step);
        }
        if (!neighbours.empty()) return random.pick(neighbours);
    }
    return std::nullopt;
}

CellSet Hunter::favoured(const CellSet& cells, Random& random) const {
    if (!settings_.searches || random.fraction() >= shareInFavouriteWaters) return cells;
    const CellSet favourite = cells & watersOf(*settings_.searches, seen_.rules(), seen_.target());
    return favourite.empty() ? cells : favourite;
}

Cell Hunter::hunt(const CellSet& available, Random& random) const {
    CellSet promising = available & (roomAcross_ | roomDown_);
    if (promising.overlaps(seen_.contactCells())) promising &= seen_.contactCells();
    promising = favoured(promising, random);
    // A salvo may have more shots than there are cells worth one.
    if (promising.empty()) return random.pick(available.cells());
    return random.pick(sparsestLattice(promising, latticeSpacing_, random));
}

}  // namespace battleship

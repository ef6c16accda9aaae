#include "engine/ai/odds/odds.hpp"

#include <algorithm>

#include "engine/ai/odds/counting.hpp"
#include "engine/rules/symmetry.hpp"

namespace battleship {
namespace {

/// Half as much again as the costliest position of a standard fleet.
constexpr double exactSteps = 200e6;
constexpr double samplingSteps = 40e6;
/// Above this a double no longer holds every whole number.
constexpr double largestExactCount = 0x1p53;

/// On an empty board each mirror image of a fleet counts the same, so one piece need only try one
/// berth of each set of images, weighted by their number.
void foldBySymmetry(const Puzzle& puzzle, Weights& weights) {
    const Piece& piece = puzzle.pieces.front();
    CellSet seenAcross;
    CellSet seenDown;
    for (int option = piece.first; option < piece.end; ++option) {
        weights[option] = 0;
        for (const Symmetry symmetry : symmetriesOf(puzzle.grid)) {
            const Berth image = symmetry.applied(puzzle.options[option].berth, puzzle.grid);
            CellSet& seen = image.axis == Axis::Across ? seenAcross : seenDown;
            if (!seen.contains(image.origin)) ++weights[option];
            seen.insert(image.origin);
        }
    }
}

std::vector<double> unfolded(const std::vector<double>& covering, Grid grid) {
    const std::vector<Symmetry> symmetries = symmetriesOf(grid);
    std::vector<double> whole;
    for (const Cell cell : CellSet::wholeOf(grid).cells()) {
        double sum = 0;
        for (const Symmetry symmetry : symmetries)
            sum += covering[grid.indexOf(symmetry.applied(Berth{cell}, grid).origin)];
        whole.push_back(sum / static_cast<double>(symmetries.size()));
    }
    return whole;
}

/// The puzzle tells ships of one class apart, and so finds each fleet this many times.
double reorderings(const std::vector<ShipClass>& ships) {
    double orders = 1;
    for (auto ship = ships.begin(); ship != ships.end(); ++ship)
        orders *= static_cast<double>(std::count(ships.begin(), ship + 1, *ship));
    return orders;
}

}  // namespace

Cell Odds::likeliestOf(const CellSet& cells) const {
    const std::vector<Cell> list = cells.cells();
    return *std::max_element(list.begin(), list.end(),
                             [&](Cell a, Cell b) { return chanceAt(a) < chanceAt(b); });
}

Odds oddsOf(const Observation& seen) {
    const Puzzle puzzle(seen);
    const Grid grid = puzzle.grid;
    Weights weights(puzzle.options.size(), 1);
    const bool symmetric = seen.shots().empty();
    if (symmetric) foldBySymmetry(puzzle, weights);

    const auto exact = countExactly(puzzle, weights, Budget(exactSteps));
    Random random(seen.shots().size());
    const Count count =
        exact ? *exact : countBySampling(puzzle, weights, Budget(samplingSteps), random);

    Odds odds{grid, exact && count.total < largestExactCount, count.total,
              coveringOf(puzzle, count)};
    if (symmetric) odds.covering = unfolded(odds.covering, grid);

    const double repeats = reorderings(seen.afloat());
    odds.fleets /= repeats;
    for (double& fleets : odds.covering) fleets /= repeats;
    return odds;
}

Cell likeliestCell(const Observation& seen, std::span<const Cell> aimed) {
    CellSet cells = seen.open();
    for (const Cell cell : aimed) cells.erase(cell);
    return oddsOf(seen).likeliestOf(cells);
}

}  // namespace battleship

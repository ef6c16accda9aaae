#include "engine/ai/odds/odds.hpp"

#include <algorithm>

#include "engine/ai/admiral/hiding_style.hpp"
#include "engine/ai/odds/counting.hpp"
#include "engine/ai/odds/fleet_sampler.hpp"
#include "engine/rules/symmetry.hpp"

namespace battleship {
namespace {

/// Twice the costliest position of a standard fleet.
constexpr double exactSteps = 60e6;
/// A larger fleet stays out of reach for many turns, and each try is then wasted.
constexpr double exactStepsForMany = 20e6;
constexpr int mostPiecesInFew = 6;
constexpr int fleetsSampled = 10000;
constexpr double stepsWithAStyle = 40e6;
constexpr std::size_t contactsAlwaysCounted = 3;
/// Above this a double no longer holds every whole number.
constexpr double largestExactCount = 0x1p53;

/// Before any shot each mirror image of a fleet counts the same, so one piece need only try one
/// berth of each set of images, weighted by their number.
void foldBySymmetry(const PackingProblem& problem, std::span<const Symmetry> symmetries,
                    Weights& weights) {
    const Piece& piece = *std::ranges::min_element(
        problem.pieces, {}, [](const Piece& each) { return each.end - each.first; });
    CellSet seenAcross;
    CellSet seenDown;
    for (int option = piece.first; option < piece.end; ++option) {
        weights[option] = 0;
        for (const Symmetry symmetry : symmetries) {
            const Berth image = symmetry.applied(problem.options[option].berth, problem.grid);
            CellSet& seen = image.axis == Axis::Across ? seenAcross : seenDown;
            if (!seen.contains(image.origin)) ++weights[option];
            seen.insert(image.origin);
        }
    }
}

std::vector<double> unfolded(const std::vector<double>& covering, Grid grid,
                             std::span<const Symmetry> symmetries) {
    std::vector<double> whole;
    for (const Cell cell : CellSet::wholeOf(grid).cells()) {
        double sum = 0;
        for (const Symmetry symmetry : symmetries)
            sum += covering[grid.indexOf(symmetry.applied(Berth{cell}, grid).origin)];
        whole.push_back(sum / static_cast<double>(symmetries.size()));
    }
    return whole;
}

/// The problem tells ships of one class apart, and so finds each fleet this many times.
double reorderings(const std::vector<ShipClass>& ships) {
    double orders = 1;
    for (auto ship = ships.begin(); ship != ships.end(); ++ship)
        orders *= static_cast<double>(std::count(ships.begin(), ship + 1, *ship));
    return orders;
}

}  // namespace

Cell Odds::likeliestOf(const CellSet& cells) const {
    return std::ranges::max(cells.cells(), {}, [&](Cell cell) { return chanceAt(cell); });
}

Odds oddsOf(const Observation& seen) {
    const PackingProblem problem(seen);
    const Grid grid = problem.grid;
    Weights weights(problem.options.size(), 1);
    const std::vector<Symmetry> symmetries = seen.answerCount() == 0
                                                 ? symmetriesOf(seen.rules(), seen.target())
                                                 : std::vector<Symmetry>(1);
    if (symmetries.size() > 1 && problem.pieceCount() > 4)
        foldBySymmetry(problem, symmetries, weights);

    // Each contact doubles the work, and the first few are paid for.
    const unsigned terms = 1U << std::min(problem.contacts.size(), contactsAlwaysCounted);
    const auto exact = countEvenly(
        problem, weights,
        Budget((problem.pieceCount() > mostPiecesInFew ? exactStepsForMany : exactSteps) * terms));
    Random random(seen.shots().size());
    const Count count = exact ? *exact : countBySamplingEvenly(problem, fleetsSampled, random);

    Odds odds{grid, exact && count.total < largestExactCount, count.total,
              unfolded(coveringOf(problem, count), grid, symmetries)};

    const double repeats = reorderings(seen.afloat());
    odds.fleets /= repeats;
    for (double& fleets : odds.covering) fleets /= repeats;
    return odds;
}

Odds oddsOf(const Observation& seen, const HidingStyle& style) {
    const PackingProblem problem(seen);
    const Weights weights = style.weightsFor(problem);
    const auto exact = countExactly(problem, weights, Budget(stepsWithAStyle));
    Random random(seen.shots().size());
    const Count weighed =
        exact ? *exact : countBySampling(problem, weights, Budget(stepsWithAStyle), random);
    Odds odds{problem.grid, false, oddsOf(seen).fleets, coveringOf(problem, weighed)};
    for (double& fleets : odds.covering)
        fleets *= weighed.total > 0 ? odds.fleets / weighed.total : 0;
    return odds;
}

}  // namespace battleship

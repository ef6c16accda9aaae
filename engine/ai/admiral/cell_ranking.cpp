#include "engine/ai/admiral/cell_ranking.hpp"

#include <algorithm>
#include <numeric>

namespace battleship {

std::vector<Cell> rankCells(const PlayTheOdds& settings, const std::vector<Candidate>& candidates,
                            const std::array<double, traitCount>& worths, Random& random) {
    // Just enough to settle exact ties at random.
    constexpr double leastVariety = 1e-9;

    std::vector<std::pair<double, Cell>> promises;
    promises.reserve(candidates.size());
    for (const Candidate& candidate : candidates) {
        const double foreseen =
            std::inner_product(worths.begin(), worths.end(), candidate.traits.begin(), 0.0);
        promises.emplace_back((candidate.chance + settings.foresight * foreseen) *
                                  (1 + (settings.variety + leastVariety) * random.fraction()),
                              candidate.cell);
    }
    std::ranges::stable_sort(promises,
                             [](const auto& a, const auto& b) { return a.first > b.first; });
    std::vector<Cell> cells(promises.size());
    std::ranges::transform(promises, cells.begin(), &std::pair<double, Cell>::second);
    return cells;
}

CellSet cellsToFinishOff(const PackingProblem& problem, const Belief& belief) {
    int hitsOnWrecks = 0;
    for (const Piece& piece : problem.pieces) hitsOnWrecks += piece.afloat ? 0 : piece.ship.length;
    CellSet cells;
    if (problem.hits.size() <= hitsOnWrecks) return cells;
    problem.hits.forEach([&](Cell hit) {
        for (const Cell step : neighbourSteps) {
            if (problem.grid.contains(hit + step) &&
                belief.wounded[problem.grid.indexOf(hit + step)] > 0)
                cells.insert(hit + step);
        }
    });
    return cells - problem.hits;
}

}  // namespace battleship

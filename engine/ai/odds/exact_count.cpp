#include <algorithm>
#include <limits>

#include "engine/ai/odds/contact_sum.hpp"
#include "engine/ai/odds/counting.hpp"
#include "engine/ai/odds/fleet_walk.hpp"
#include "engine/ai/odds/last_four.hpp"
#include "engine/ai/odds/last_three.hpp"

namespace battleship {
namespace {

constexpr int stepsPerOptionInFormula = 12;

void creditPlaced(Count& count, const PartFleet& part, double ways) {
    count.total += part.weight * ways;
    for (int piece = 0; piece < part.pieces; ++piece) {
        if (part.chosen[piece] != PartFleet::unplaced)
            count.byOption[part.chosen[piece]] += part.weight * ways;
    }
}

/// Returns the weight of the ways to finish it, having credited the options that they use.
double finish(LastThree<double>& formula, const PartFleet& part, const Weights& weights,
              Count& count) {
    if (part.piecesLeft == 0) return 1;
    formula.clear();
    for (int piece = 0; piece < part.pieces; ++piece) {
        if (part.chosen[piece] == PartFleet::unplaced)
            formula.addPiece(part.open[piece], [&](int option) { return weights[option]; });
    }
    double total = 0;
    formula.count([&](int piece, int option, double weight, double ways) {
        if (piece == part.piecesLeft - 1) total += weight * ways;
        count.byOption[option] += part.weight * weight * ways;
    });
    return total;
}

double stepsInFormula(const PackingProblem& problem, const PartFleet& part) {
    return part.openOptions() * stepsPerOptionInFormula * (problem.apart ? 3 : 1) + 50;
}

/// Of each piece that has any, the fewest first.
std::vector<double> optionCounts(const PackingProblem& problem, const Weights& weights) {
    std::vector<double> sizes;
    for (const Piece& piece : problem.pieces) {
        const auto size = std::count_if(weights.begin() + piece.first, weights.begin() + piece.end,
                                        [](double weight) { return weight > 0; });
        if (size > 0) sizes.push_back(static_cast<double>(size));
    }
    std::ranges::sort(sizes);
    return sizes;
}

/// A low guess at the work, to turn down a hopeless count before any is wasted on it.
double leastSteps(const PackingProblem& problem, const Weights& weights) {
    const std::vector<double> sizes = optionCounts(problem, weights);
    const int listed = static_cast<int>(sizes.size()) - LastThree<double>::most;
    double steps = 1000;
    for (int piece = 0; piece < listed; ++piece)
        steps *= std::max(1.0, sizes[piece] / (piece < problem.hits.size() ? 8 : 2));
    return steps;
}

std::optional<Count> walkWeighted(const PackingProblem& problem, const Weights& weights,
                                  Budget budget) {
    if (!budget.affords(leastSteps(problem, weights))) return std::nullopt;
    Count count{0, std::vector<double>(weights.size())};
    LastThree<double> formula(problem);
    const bool finished =
        walkFleets(problem, weights, {.piecesLeft = LastThree<double>::most}, budget,
                   [&](const PartFleet& part) {
                       creditPlaced(count, part, finish(formula, part, weights, count));
                       return budget.spend(stepsInFormula(problem, part));
                   });
    return finished ? std::optional(std::move(count)) : std::nullopt;
}

template <typename Number>
std::optional<Count> walkEvenly(const PackingProblem& problem, const Weights& weights,
                                Budget budget) {
    // Lanes and skipped swaps do this much less work at best.
    constexpr double mostSaving = 200;
    if (!budget.affords(leastSteps(problem, weights) / mostSaving)) return std::nullopt;
    Count count{0, std::vector<double>(weights.size())};
    LastThree<double> lastThree(problem);
    LastFour<Number> lastFour(problem);
    const bool finished = walkFleets(
        problem, weights, {.piecesLeft = 4, .skipsSwaps = true}, budget,
        [&](const PartFleet& part) {
            const bool hasFour = part.piecesLeft == 4;
            // A pass takes four times as long as the formula does for plain weights.
            const int passes = hasFour ? LastFour<Number>::passesFor(part) : 1;
            if (!budget.spend(passes * stepsInFormula(problem, part) * (hasFour ? 4 : 1)))
                return false;
            creditPlaced(
                count, part,
                hasFour ? lastFour.finish(part, count) : finish(lastThree, part, weights, count));
            return true;
        });
    return finished ? std::optional(std::move(count)) : std::nullopt;
}

}  // namespace

std::optional<Count> countExactly(const PackingProblem& problem, const Weights& weights,
                                  Budget budget) {
    return sumOverContacts(problem, weights, budget,
                           std::bind_front(walkWeighted, std::cref(problem)));
}

std::optional<Count> countEvenly(const PackingProblem& problem, const Weights& weights,
                                 Budget budget) {
    // A lane must hold the ways to place two pieces, and narrow lanes are twice as quick.
    const std::vector<double> sizes = optionCounts(problem, weights);
    const bool isNarrowEnough = sizes.size() < 2 || sizes.back() * sizes[sizes.size() - 2] <=
                                                        std::numeric_limits<std::uint16_t>::max();
    return sumOverContacts(
        problem, weights, budget,
        std::bind_front(isNarrowEnough ? walkEvenly<std::uint16_t> : walkEvenly<std::uint32_t>,
                        std::cref(problem)));
}

}  // namespace battleship

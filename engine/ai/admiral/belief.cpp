#include "engine/ai/admiral/belief.hpp"

#include <algorithm>

#include "engine/ai/odds/counting.hpp"

namespace battleship {
namespace {

/// A theory this much less likely than those before it is not worth an exact count.
constexpr double minorShare = 0.3;

void spreadOverCells(Belief& belief, const PackingProblem& problem) {
    belief.wounded = belief.fresh = std::vector<double>(problem.grid.area());
    for (const Piece& piece : problem.pieces) {
        for (int index = piece.first; index < piece.end && piece.afloat; ++index) {
            const Option& option = problem.options[index];
            std::vector<double>& chances =
                option.cells.overlaps(problem.hits) ? belief.wounded : belief.fresh;
            for (int cell = 0; cell < option.berth.length; ++cell)
                chances[problem.grid.indexOf(option.berth.at(cell))] += belief.byOption[index];
        }
    }
}

/// `counted` has the same pieces as `problem`, and some of their options in the same order.
void addBerthChances(Belief& belief, const PackingProblem& problem, const PackingProblem& counted,
                     const Count& count, double scale) {
    for (int piece = 0; piece < problem.pieceCount(); ++piece) {
        int same = problem.pieces[piece].first;
        for (int option = counted.pieces[piece].first; option < counted.pieces[piece].end;
             ++option) {
            while (problem.options[same].berth != counted.options[option].berth) ++same;
            belief.byOption[same] += scale * std::max(0.0, count.byOption[option]);
        }
    }
}

}  // namespace

std::optional<Belief> Belief::form(const PackingProblem& problem, const OpponentModel& model,
                                   double steps, double exactSteps, Random& random) {
    const std::optional<PackingProblem> spaced =
        std::ranges::any_of(model.theories, &Theory::apart) ? problem.keptApart() : std::nullopt;
    const Budget share(steps / static_cast<double>(2 * model.theories.size()));
    Belief belief{.byOption = std::vector<double>(problem.options.size())};
    double total = 0;
    for (const Theory& theory : model.theories) {
        double& chance = belief.theoryChances.emplace_back(0);
        const double scale = theory.scaleGiven(problem.wrecks);
        if (scale == 0 || (theory.apart && !spaced)) continue;

        const PackingProblem& own = theory.apart ? *spaced : problem;
        const Weights weights = theory.style.weightsFor(own);
        std::optional<Count> count = countByPairs(own, weights, share);
        if (!count || scale * count->total > minorShare * total) {
            if (auto exact = countExactly(own, weights, Budget(exactSteps)))
                count = std::move(exact);
        }
        if (!count) count = countBySampling(own, weights, share, random);
        if (count->total <= 0) continue;
        chance = scale * count->total;
        total += chance;
        addBerthChances(belief, problem, own, *count, scale);
    }
    if (total <= 0) return std::nullopt;
    for (double& chance : belief.theoryChances) chance /= total;
    for (double& chance : belief.byOption) chance /= total;
    spreadOverCells(belief, problem);
    return belief;
}

}  // namespace battleship

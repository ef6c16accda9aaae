#include "engine/ai/odds/contact_sum.hpp"

#include <algorithm>
#include <bit>

namespace battleship {
namespace {

constexpr std::size_t mostContactsSummed = 10;

/// `avoided` has a bit for each contact to keep clear of.
Weights keptClear(const PackingProblem& problem, Weights weights, unsigned avoided) {
    for (; avoided != 0; avoided &= avoided - 1) {
        const Contact& contact = problem.contacts[std::countr_zero(avoided)];
        for (int piece = 0; piece < problem.pieceCount(); ++piece) {
            for (int option = problem.pieces[piece].first; option < problem.pieces[piece].end;
                 ++option) {
                if (contact.finds(piece, problem.options[option])) weights[option] = 0;
            }
        }
    }
    return weights;
}

}  // namespace

std::optional<Count> sumOverContacts(const PackingProblem& problem, const Weights& weights,
                                     Budget budget, const CountWithoutContacts& count) {
    if (problem.contacts.empty()) return count(weights, budget);
    if (problem.contacts.size() > mostContactsSummed) return std::nullopt;
    const unsigned terms = 1U << problem.contacts.size();
    Count sum{0, std::vector<double>(weights.size())};
    for (unsigned avoided = 0; avoided < terms; ++avoided) {
        const auto term = count(keptClear(problem, weights, avoided), budget.sharedBy(terms));
        if (!term) return std::nullopt;
        const double sign = std::popcount(avoided) % 2 == 0 ? 1 : -1;
        sum.total += sign * term->total;
        for (std::size_t option = 0; option < weights.size(); ++option)
            sum.byOption[option] += sign * term->byOption[option];
    }
    // Terms that are estimates may overshoot.
    for (double& weight : sum.byOption) weight = std::max(0.0, weight);
    return sum;
}

}  // namespace battleship

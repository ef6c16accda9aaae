#include <array>
#include <functional>
#include <vector>

#include "engine/ai/odds/contact_sum.hpp"
#include "engine/ai/odds/counting.hpp"
#include "engine/ai/odds/fleet_walk.hpp"
#include "engine/ai/odds/overlap_field.hpp"

namespace battleship {
namespace {

constexpr int countedByFormula = 3;
constexpr int stepsPerOptionInFormula = 12;

/// Counts the ways to finish a part fleet that has at most three pieces left.
class Finisher {
public:
    Finisher(const PackingProblem& problem, const Weights& weights)
        : weights_(weights),
          footprints_(OverlapField::footprintsOf(problem)),
          scratch_(problem),
          rest_(countedByFormula, Rest{OverlapField(problem)}),
          count_{0, std::vector<double>(weights.size())} {}

    void finish(const PartFleet& part) {
        size_ = 0;
        for (int piece = 0; piece < part.pieces; ++piece) {
            if (part.chosen[piece] == PartFleet::unplaced)
                prepare(rest_[size_++], part.open[piece]);
        }
        for (int one = 0; one < size_; ++one) findBlocked(one);
        double ways = 1;
        for (int one = 0; one < size_; ++one) ways = credit(one, part.weight);

        count_.total += part.weight * ways;
        for (int piece = 0; piece < part.pieces; ++piece) {
            if (part.chosen[piece] != PartFleet::unplaced)
                count_.byOption[part.chosen[piece]] += part.weight * ways;
        }
    }

    const Count& count() const { return count_; }

private:
    struct Rest {
        OverlapField field;
        const std::vector<int>* options = nullptr;
        double weight = 0;
        /// For each other piece, and each option of this one: the weight of its options in the way.
        std::array<std::vector<double>, countedByFormula> blocked{};
    };

    void prepare(Rest& rest, const std::vector<int>& options) {
        rest.options = &options;
        rest.weight = 0;
        rest.field.clear();
        for (const int option : options) {
            rest.weight += weights_[option];
            rest.field.add(footprints_[option], weights_[option]);
        }
    }

    void findBlocked(int one) {
        const std::vector<int>& options = *rest_[one].options;
        for (int other = 0; other < size_; ++other) {
            if (other == one) continue;
            std::vector<double>& blocked = rest_[one].blocked[other];
            blocked.resize(options.size());
            for (std::size_t index = 0; index < options.size(); ++index)
                blocked[index] = rest_[other].field.conflictingWith(footprints_[options[index]]);
        }
    }

    /// Returns the weight of the pairs of `a` and `b` that conflict, and leaves `scratch_` holding
    /// how much of that an option of a third piece has in its way.
    double weighConflicts(int a, int b) {
        scratch_.setToNegatedProduct(rest_[a].field, rest_[b].field);
        double conflicts = 0;
        for (const auto& [from, to] : {std::pair{a, b}, std::pair{b, a}}) {
            const std::vector<int>& options = *rest_[from].options;
            for (std::size_t index = 0; index < options.size(); ++index) {
                const double pairs = weights_[options[index]] * rest_[from].blocked[to][index];
                scratch_.add(footprints_[options[index]], pairs);
                conflicts += pairs;
            }
        }
        return conflicts / 2;
    }

    /// Credits each option of one piece with the ways to place the others, and returns their sum.
    double credit(int one, double weightSoFar) {
        const Rest& rest = rest_[one];
        const double conflicts = size_ == 3 ? weighConflicts((one + 1) % 3, (one + 2) % 3) : 0;
        double total = 0;
        for (std::size_t index = 0; index < rest.options->size(); ++index) {
            const int option = (*rest.options)[index];
            double ways = 1;
            for (int other = 0; other < size_; ++other) {
                if (other != one) ways *= rest_[other].weight - rest.blocked[other][index];
            }
            if (size_ == 3) ways -= conflicts - scratch_.conflictingWith(footprints_[option]);
            total += weights_[option] * ways;
            count_.byOption[option] += weightSoFar * weights_[option] * ways;
        }
        return total;
    }

    const Weights& weights_;
    std::vector<OverlapField::Footprint> footprints_;
    OverlapField scratch_;
    std::vector<Rest> rest_;
    int size_ = 0;
    Count count_;
};

/// A low guess at the work, to turn down a hopeless count before any is wasted on it.
double leastSteps(const PackingProblem& problem, const Weights& weights) {
    std::vector<double> sizes;
    for (const std::vector<int>& options : PartFleet(problem, weights).open) {
        if (!options.empty()) sizes.push_back(static_cast<double>(options.size()));
    }
    std::ranges::sort(sizes);
    const int listed = static_cast<int>(sizes.size()) - countedByFormula;
    double steps = 1000;
    for (int piece = 0; piece < listed; ++piece)
        steps *= std::max(1.0, sizes[piece] / (piece < problem.hits.size() ? 8 : 2));
    return steps;
}

std::optional<Count> walkAndFinish(const PackingProblem& problem, const Weights& weights,
                                   Budget budget) {
    if (!budget.affords(leastSteps(problem, weights))) return std::nullopt;
    Finisher finisher(problem, weights);
    const bool finished =
        walkFleets(problem, weights, countedByFormula, budget, [&](const PartFleet& part) {
            finisher.finish(part);
            return budget.spend(
                part.openOptions() * stepsPerOptionInFormula * (problem.apart ? 3 : 1) + 50);
        });
    return finished ? std::optional(finisher.count()) : std::nullopt;
}

}  // namespace

std::optional<Count> countExactly(const PackingProblem& problem, const Weights& weights,
                                  Budget budget) {
    return sumOverContacts(problem, weights, budget,
                           std::bind_front(walkAndFinish, std::cref(problem)));
}

}  // namespace battleship

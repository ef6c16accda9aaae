#include <algorithm>
#include <array>
#include <numeric>
#include <vector>

#include "engine/ai/odds/contact_sum.hpp"
#include "engine/ai/odds/counting.hpp"
#include "engine/ai/odds/overlap_field.hpp"

namespace battleship {
namespace {

constexpr std::size_t mostGroups = 600;
/// With more, the errors of the terms would swamp their sum.
constexpr std::size_t mostContactsEstimated = 3;

class PairCounter {
public:
    PairCounter(const PackingProblem& problem, const Weights& weights, Budget budget)
        : problem_(problem),
          weights_(weights),
          budget_(budget),
          footprints_(footprintsOf(problem)) {
        for (int piece = 0; piece < problem.pieceCount(); ++piece) groupOptions(piece);
        chosen_.fill(none);
    }

    std::optional<Count> count() {
        if (groups_.size() > mostGroups) return std::nullopt;
        pairs_.resize(groups_.size() * groups_.size());
        paidFor_.resize(pairs_.size());
        if (!shareOut(problem_.hits)) return std::nullopt;
        Count count{total_, std::vector<double>(weights_.size())};
        for (const Group& group : groups_) {
            for (std::size_t index = 0; index < group.options.size(); ++index)
                count.byOption[group.options[index]] = group.credit[index];
        }
        return count;
    }

private:
    static constexpr int none = -1;

    /// The options of one piece that cover exactly the same hits.
    struct Group {
        int piece;
        CellSet hits;
        /// The first group that is just like it, and whose pairs serve for both.
        int model = 0;
        std::vector<int> options{};
        std::vector<double> weights{};
        std::vector<double> credit{};
        double weight = 0;
        std::optional<OverlapField<double>> field{};
    };
    /// The chance that an option of another group is out of the way: of each option, and of any.
    struct Pair {
        std::vector<double> clearOf;
        double clear = 0;
    };

    void groupOptions(int piece) {
        const auto first = std::ssize(groups_);
        unhitGroup_[piece] = none;
        firstGroup_[piece] = static_cast<int>(first);
        const int models = firstGroup_[problem_.firstTwinOf(piece, weights_)];
        for (int option = problem_.pieces[piece].first; option < problem_.pieces[piece].end;
             ++option) {
            if (weights_[option] <= 0) continue;
            const CellSet hits = problem_.options[option].cells & problem_.hits;
            auto group = std::find_if(groups_.begin() + first, groups_.end(),
                                      [&](const Group& each) { return each.hits == hits; });
            if (group == groups_.end())
                group = groups_.insert(
                    group, {piece, hits, models + static_cast<int>(std::ssize(groups_) - first)});
            if (hits.empty()) unhitGroup_[piece] = static_cast<int>(group - groups_.begin());
            group->options.push_back(option);
            group->weights.push_back(weights_[option]);
            group->credit.push_back(0);
            group->weight += weights_[option];
        }
    }

    bool shareOut(const CellSet& uncovered) {
        if (uncovered.empty()) return weighSharing();
        if (!budget_.spend(static_cast<double>(groups_.size()))) return false;
        const Cell hit = uncovered.first();
        for (int index = 0; index < std::ssize(groups_); ++index) {
            const Group& group = groups_[index];
            if (chosen_[group.piece] != none || !group.hits.contains(hit) ||
                !uncovered.includes(group.hits))
                continue;
            chosen_[group.piece] = index;
            if (!shareOut(uncovered - group.hits)) return false;
            chosen_[group.piece] = none;
        }
        return true;
    }

    const Pair& pairOf(int one, int other) {
        const Group& group = groups_[one];
        if (const std::size_t place = one * groups_.size() + other; !paidFor_[place]) {
            paidFor_[place] = true;
            budget_.spend(static_cast<double>(group.options.size() * (problem_.apart ? 6 : 2)));
        }
        Pair& pair = pairs_[group.model * groups_.size() + groups_[other].model];
        if (!pair.clearOf.empty()) return pair;
        Group& blocker = groups_[groups_[other].model];
        if (!blocker.field) {
            blocker.field.emplace(problem_);
            for (const int option : blocker.options)
                blocker.field->add(footprints_[option], weights_[option] / blocker.weight);
        }
        pair.clearOf.reserve(group.options.size());
        for (const int option : group.options) {
            constexpr double roundingError = 1e-9;
            const double clear = 1 - blocker.field->conflictingWith(footprints_[option]);
            pair.clearOf.push_back(clear < roundingError ? 0 : clear);
            pair.clear += pair.clearOf.back() * weights_[option];
        }
        pair.clear /= group.weight;
        return pair;
    }

    /// Weighs the fleets in which each piece covers the hits of its chosen group, or none.
    bool weighSharing() {
        const int pieces = problem_.pieceCount();
        std::array<int, maxShips> used = chosen_;
        double weight = 1;
        for (int piece = 0; piece < pieces; ++piece) {
            if (used[piece] == none) used[piece] = unhitGroup_[piece];
            if (used[piece] == none) return true;
            weight *= groups_[used[piece]].weight;
            for (int other = 0; other < piece; ++other)
                weight *= pairOf(used[other], used[piece]).clear;
        }
        double steps = 0;
        for (int piece = 0; piece < pieces && weight > 0; ++piece) {
            if (!weighOptions(piece, used)) weight = 0;
            steps += static_cast<double>(shares_[piece].size() * pieces) / 3;
        }
        for (int piece = 0; piece < pieces && weight > 0; ++piece) {
            std::vector<double>& credit = groups_[used[piece]].credit;
            const double scale = weight / sums_[piece];
            for (std::size_t index = 0; index < credit.size(); ++index)
                credit[index] += scale * shares_[piece][index];
        }
        total_ += weight;
        return budget_.spend(steps + pieces * pieces);
    }

    /// False if the others leave this piece no room at all.
    bool weighOptions(int piece, const std::array<int, maxShips>& used) {
        std::vector<double>& shares = shares_[piece];
        shares = groups_[used[piece]].weights;
        for (int other = 0; other < problem_.pieceCount(); ++other) {
            if (other == piece) continue;
            const std::vector<double>& clearOf = pairOf(used[piece], used[other]).clearOf;
            for (std::size_t index = 0; index < shares.size(); ++index)
                shares[index] *= clearOf[index];
        }
        sums_[piece] = std::accumulate(shares.begin(), shares.end(), 0.0);
        return sums_[piece] > 0;
    }

    const PackingProblem& problem_;
    const Weights& weights_;
    Budget budget_;
    std::vector<Footprint> footprints_;
    std::vector<Group> groups_;
    std::vector<Pair> pairs_;
    /// Those that the budget has paid for, whether or not a twin had done the work.
    std::vector<bool> paidFor_;
    std::array<int, maxShips> firstGroup_{};
    std::array<int, maxShips> unhitGroup_{};
    std::array<int, maxShips> chosen_{};
    std::array<std::vector<double>, maxShips> shares_;
    std::array<double, maxShips> sums_{};
    double total_ = 0;
};

}  // namespace

std::optional<Count> countByPairs(const PackingProblem& problem, const Weights& weights,
                                  Budget budget) {
    if (problem.contacts.size() > mostContactsEstimated) return std::nullopt;
    return sumOverContacts(problem, weights, budget, [&](const Weights& term, Budget share) {
        return PairCounter(problem, term, share).count();
    });
}

}  // namespace battleship

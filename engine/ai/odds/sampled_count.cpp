#include <algorithm>
#include <vector>

#include "engine/ai/odds/counting.hpp"
#include "engine/ai/odds/fleet_walk.hpp"

namespace battleship {
namespace {

/// Builds fleets one random piece at a time, and weighs each by how unlikely its choices were.
class Sampler {
public:
    Sampler(const PackingProblem& problem, const Weights& weights)
        : problem_(problem), weights_(weights), start_(problem, weights), steps_{start_, start_} {}

    /// Null at a dead end.
    const PartFleet* draw(Budget& budget, Random& random) {
        const PartFleet* part = &start_;
        while (part->piecesLeft > 0) {
            budget.spend(part->openOptions() + 10);
            listChoices(*part);
            if (choices_.empty()) return nullptr;
            const double mark = random.fraction() * choices_.back().upTo;
            const Choice& choice =
                *std::find_if(choices_.begin(), choices_.end() - 1,
                              [&](const Choice& each) { return mark < each.upTo; });
            PartFleet& next = steps_[part->piecesLeft % 2];
            next.weight =
                part->weight * weights_[choice.option] * choices_.back().upTo / choice.appeal;
            if (!next.extend(problem_, *part, choice.piece, choice.option)) return nullptr;
            part = &next;
        }
        return part->uncovered.empty() && part->meetsEveryContact(problem_) ? part : nullptr;
    }

private:
    struct Choice {
        int piece;
        int option;
        double appeal;
        double upTo;
    };

    void offer(int piece, int option, double appeal) {
        for (const Contact* contact : unmet_)
            appeal *= contact->finds(piece, problem_.options[option]) ? pullOfAContact : 1;
        choices_.push_back(
            {piece, option, appeal, appeal + (choices_.empty() ? 0 : choices_.back().upTo)});
    }

    void listChoices(const PartFleet& part) {
        choices_.clear();
        unmet_.clear();
        for (const Contact& contact : problem_.contacts) {
            if (!part.meets(problem_, contact)) unmet_.push_back(&contact);
        }
        if (part.uncovered.empty()) {
            const int piece = part.tightestPiece();
            for (const int option : part.open[piece]) offer(piece, option, weights_[option]);
            return;
        }
        const Cell hit = part.uncovered.first();
        for (int piece = 0; piece < part.pieces; ++piece) {
            for (const int option : part.open[piece]) {
                if (!problem_.options[option].berth.covers(hit)) continue;
                // One ship through several hits is far likelier than several ships.
                const double explained = (problem_.options[option].cells & part.uncovered).size();
                offer(piece, option,
                      weights_[option] * explained * explained * explained /
                          static_cast<double>(part.open[piece].size()));
            }
        }
    }

    const PackingProblem& problem_;
    const Weights& weights_;
    PartFleet start_;
    std::array<PartFleet, 2> steps_;
    std::vector<Choice> choices_;
    std::vector<const Contact*> unmet_;
};

}  // namespace

Count countBySampling(const PackingProblem& problem, const Weights& weights, Budget budget,
                      Random& random) {
    Sampler sampler(problem, weights);
    Count count{0, std::vector<double>(weights.size())};
    double samples = 0;
    do {
        ++samples;
        const PartFleet* fleet = sampler.draw(budget, random);
        if (fleet == nullptr) continue;
        count.total += fleet->weight;
        for (int piece = 0; piece < fleet->pieces; ++piece)
            count.byOption[fleet->chosen[piece]] += fleet->weight;
    } while (budget.spend(10));
    count.total /= samples;
    for (double& weight : count.byOption) weight /= samples;
    return count;
}

}  // namespace battleship

#include "tests/training/pupil.hpp"

#include <algorithm>
#include <cmath>

#include "engine/ai/admiral/cell_ranking.hpp"

namespace battleship {
namespace {

using Traits = Eigen::Matrix<double, traitCount, 1>;

/// A tenth of Admiral's, which is twice as quick and teaches the same.
constexpr double exactSteps = 20e3;

Eigen::Map<const Traits> traitsOf(const Candidate& candidate) {
    return Eigen::Map<const Traits>(candidate.traits.data());
}

const Candidate& choose(Pupil& pupil, const std::vector<Candidate>& candidates, const Stage& stage,
                        Random& random) {
    const Traits worths(pupil.doctrine.worthsAt(stage).data());
    Eigen::ArrayXd chances(candidates.size());
    for (Eigen::Index index = 0; index < chances.size(); ++index)
        chances[index] = candidates[index].chance + worths.dot(traitsOf(candidates[index]));
    chances = (pupil.strictness * (chances - chances.maxCoeff())).max(-50).exp();
    chances /= chances.sum();

    Eigen::Index chosen = 0;
    for (double mark = random.fraction(); chosen + 1 < chances.size(); ++chosen) {
        mark -= chances[chosen];
        if (mark < 0) break;
    }
    Traits surplus = traitsOf(candidates[chosen]);
    for (Eigen::Index index = 0; index < chances.size(); ++index)
        surplus -= chances[index] * traitsOf(candidates[index]);
    pupil.leaning += (Eigen::Vector3d(1, stage.sunk, stage.pace) * surplus.transpose()).reshaped();
    pupil.entropy -= (chances * chances.log()).sum();
    ++pupil.choices;
    return candidates[chosen];
}

}  // namespace

Worths worthsOf(const Doctrine& doctrine) {
    Worths worths(worthsInADoctrine);
    Eigen::Index next = 0;
    for (const Doctrine::Worth& worth : doctrine.worths) {
        for (const double part : {worth.always, worth.bySunk, worth.byPace}) worths[next++] = part;
    }
    return worths;
}

Doctrine withWorths(Doctrine doctrine, const Worths& worths) {
    Eigen::Index next = 0;
    for (Doctrine::Worth& worth : doctrine.worths)
        worth = {worths[next++], worths[next++], worths[next++]};
    return doctrine;
}

std::vector<Cell> Pupil::aim(const Observation& seen, int shots, Random& random) {
    const PackingProblem problem(seen);
    const Belief belief = Belief::form(problem, model, 60e6, exactSteps, random).value();
    const CellSet finishing =
        doctrine.finishesWounded ? cellsToFinishOff(problem, belief) : CellSet{};
    std::vector<Cell> aimed;
    while (std::ssize(aimed) < shots) {
        std::vector<Candidate> candidates =
            candidatesIn(problem, belief, seen.open(), {shots, CellSet::of(aimed)});
        if (!finishing.empty())
            std::erase_if(candidates,
                          [&](const Candidate& each) { return !finishing.contains(each.cell); });
        if (candidates.empty()) break;
        aimed.push_back(choose(*this, candidates, {seen, shots}, random).cell);
    }
    return aimed;
}

}  // namespace battleship

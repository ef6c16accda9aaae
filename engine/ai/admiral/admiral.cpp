#include "engine/ai/admiral/admiral.hpp"

#include <algorithm>
#include <utility>

#include "engine/ai/admiral/cell_ranking.hpp"
#include "engine/ai/admiral/endgame.hpp"
#include "engine/ai/hunter.hpp"
#include "engine/ai/weapons/spending.hpp"

namespace battleship {
namespace {

/// For all the shots of a turn. It keeps the largest fleets on the largest grid to a blink.
constexpr double stepsPerTurn = 60e6;
/// Shared by all the theories, however much work a level allows each.
constexpr double mostExactStepsPerTurn = 400e6;
constexpr double certain = 1 - 1e-9;

}  // namespace

Admiral::Admiral(const PlayTheOdds& settings, const OpponentModel& model, Observation seen,
                 int shotsInTurn)
    : settings_(settings), model_(model), seen_(std::move(seen)), shotsInTurn_(shotsInTurn) {}

std::optional<Belief> Admiral::formBelief(int timesInTurn, Random& random) const {
    const double exactSteps =
        std::min(1000.0 * settings_.exactWork,
                 mostExactStepsPerTurn / static_cast<double>(model_.theories.size()));
    return Belief::form(problem_, model_, stepsPerTurn / timesInTurn, exactSteps / timesInTurn,
                        random);
}

std::optional<WeaponUse> Admiral::chooseWeapon(const AimTable& /*aims*/, const Allowance& allowance,
                                               Random& random) const {
    const auto belief = formBelief(shotsInTurn_, random);
    if (!belief) return std::nullopt;
    return spendByTheOdds(Appraisal(seen_, problem_, *belief).outlook(), seen_.rules(), allowance,
                          settings_.patience);
}

Cell Admiral::choose(const CellSet& available, Random& random) {
    // Traits allow for the rest of a salvo. Without them, the odds are worked out for each shot.
    const bool isShortSighted = settings_.foresight == 0;
    if (!belief_ || isShortSighted) belief_ = formBelief(isShortSighted ? shotsInTurn_ : 1, random);
    std::vector<Cell> ranked;
    if (belief_) {
        const Volley volley{shotsInTurn_, seen_.open() - available};
        ranked = rankCells(settings_, candidatesIn(problem_, *belief_, seen_.open(), volley),
                           doctrine_.worthsAt({seen_, shotsInTurn_}), random);
    }
    if (ranked.empty())
        return Hunter({.lattice = true, .skipsGaps = true}, seen_).choose(available, random);
    if (shotsInTurn_ == 1) return bestLoneShot(ranked);

    if (isShortSighted && belief_->chanceAt(problem_.grid.indexOf(ranked.front())) < 0.5) {
        seen_.add({ranked.front(), Outcome::Miss});
        problem_ = PackingProblem(seen_);
    }
    return ranked.front();
}

Cell Admiral::bestLoneShot(const std::vector<Cell>& ranked) const {
    std::vector<Cell> best = ranked;
    const CellSet finishing = cellsToFinishOff(problem_, *belief_) & CellSet::of(ranked);
    if ((doctrine_.finishesWounded || settings_.foresight == 0) && !finishing.empty())
        std::erase_if(best, [&](Cell cell) { return !finishing.contains(cell); });
    if (best.size() == 1 || belief_->chanceAt(problem_.grid.indexOf(best.front())) >= certain ||
        seen_.rules().sinksAfter == SinksAfter::OneHit || settings_.searchFleets == 0)
        return best.front();

    const auto list =
        FleetList::of(seen_, problem_, model_, *belief_, ranked, settings_.searchFleets);
    if (!list) return best.front();
    // A short list is cheap to play out, so more shots are tried on it.
    const auto width = std::clamp<std::size_t>(
        std::size_t{1} * settings_.searchShots * settings_.searchFleets / list->fleets.size() / 2,
        settings_.searchShots, std::size_t{4} * settings_.searchShots);
    best.resize(std::min(best.size(), width));
    return bestInEndgame(*list, best);
}

}  // namespace battleship

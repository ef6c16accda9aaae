#include "engine/ai/admiral/admiral.hpp"

#include <algorithm>
#include <functional>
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

/// A ship that is sure to have been hit is finished first, working outwards from its hits.
void keepToWoundedShips(std::vector<Cell>& cells, const Belief& belief,
                        const PackingProblem& problem) {
    const auto followsAHit = [&](Cell cell) {
        return belief.wounded[problem.grid.indexOf(cell)] > 0 &&
               std::ranges::any_of(neighbourSteps,
                                   [&](Cell step) { return problem.hits.contains(cell + step); });
    };
    int hitsOnWrecks = 0;
    for (const Piece& piece : problem.pieces) hitsOnWrecks += piece.afloat ? 0 : piece.ship.length;
    if (problem.hits.size() > hitsOnWrecks && std::ranges::any_of(cells, followsAHit))
        std::erase_if(cells, std::not_fn(followsAHit));
}

}  // namespace

Admiral::Admiral(const PlayTheOdds& settings, const OpponentModel& model, Observation seen,
                 int shotsInTurn)
    : settings_(settings), model_(model), seen_(std::move(seen)), shotsInTurn_(shotsInTurn) {}

std::optional<Belief> Admiral::beliefIn(const PackingProblem& problem, Belief::Detail detail,
                                        Random& random) const {
    const double exactSteps =
        std::min(1000.0 * settings_.exactWork,
                 mostExactStepsPerTurn / static_cast<double>(model_.theories.size()));
    return Belief::form(problem, model_, stepsPerTurn / shotsInTurn_, exactSteps / shotsInTurn_,
                        random, detail);
}

std::optional<WeaponUse> Admiral::chooseWeapon(const Allowance& allowance, Random& random) const {
    const PackingProblem problem(seen_);
    const auto belief = beliefIn(problem, Belief::Detail::Berths, random);
    if (!belief) return std::nullopt;
    return spendByTheOdds({seen_, problem, *belief}, seen_.rules(), allowance, settings_.patience);
}

Cell Admiral::choose(const CellSet& available, Random& random) {
    const Grid grid = seen_.rules().grid;
    const PackingProblem problem(seen_);
    const auto belief = beliefIn(problem, Belief::Detail::Cells, random);
    std::vector<Cell> ranked =
        belief ? rankCells(settings_, *belief, available, grid, random) : std::vector<Cell>{};
    if (ranked.empty())
        return Hunter({.lattice = true, .skipsGaps = true}, seen_).choose(available, random);

    const auto chanceAt = [&](Cell cell) { return belief->chanceAt(grid.indexOf(cell)); };
    if (shotsInTurn_ > 1) {
        if (chanceAt(ranked.front()) < 0.5) seen_.add({ranked.front(), Outcome::Miss});
        return ranked.front();
    }
    const std::vector<Cell> order = ranked;
    keepToWoundedShips(ranked, *belief, problem);
    if (ranked.size() == 1 || chanceAt(ranked.front()) >= certain ||
        seen_.rules().sinksAfter == SinksAfter::OneHit)
        return ranked.front();
    const auto list = settings_.searchFleets > 0 ? FleetList::of(seen_, problem, model_, *belief,
                                                                 order, settings_.searchFleets)
                                                 : std::nullopt;
    if (!list) return ranked.front();

    // A short list is cheap to play out, so more shots are tried on it.
    const auto width = std::clamp<std::size_t>(
        std::size_t{1} * settings_.searchShots * settings_.searchFleets / list->fleets.size() / 2,
        settings_.searchShots, std::size_t{4} * settings_.searchShots);
    ranked.resize(std::min(ranked.size(), width));
    return bestInEndgame(*list, ranked);
}

}  // namespace battleship

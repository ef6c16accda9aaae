#include "engine/ai/weapons/appraisal.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

#include "engine/ai/admiral/opponent_model.hpp"

namespace battleship {
namespace {

// Tuned in the arena, under task-force.
/// For settling which way a wounded ship lies, which spares the misses around her.
constexpr double settlingWorth = 1.3;
constexpr double scanWorth = 0.92;

/// A search stops at its first find, so the likelier that is, the less of the search was needed.
double searchDone(double chance) {
    return chance - chance * chance / 2;
}

}  // namespace

Appraisal::Appraisal(const Observation& seen, const PackingProblem& problem, const Belief& belief)
    : seen_(seen), grid_(problem.grid), wounded_(belief.wounded) {
    for (const Piece& piece : problem.pieces) {
        if (!piece.afloat) continue;
        for (const bool wounded : {false, true}) addSpread(problem, belief, piece, wounded);
    }
    measurePlainShots();
}

std::optional<Appraisal> Appraisal::of(const Observation& seen,
                                       const std::optional<HidingStyle>& style) {
    constexpr double steps = 40e6;
    constexpr double exactSteps = 5e6;
    const PackingProblem problem(seen);
    Random random(seen.answerCount());
    OpponentModel model = OpponentModel::uniform(seen.rules(), seen.target());
    if (style) model.theories.front().style = *style;
    const auto belief = Belief::form(problem, model, steps, exactSteps, random);
    if (!belief) return std::nullopt;
    return Appraisal(seen, problem, *belief);
}

int Appraisal::slotOf(const Spread& spread, Cell cell, Axis axis, int distance) const {
    return (2 * grid_.indexOf(cell) + static_cast<int>(axis)) * spread.length + distance;
}

void Appraisal::addSpread(const PackingProblem& problem, const Belief& belief, const Piece& piece,
                          bool wounded) {
    const int length = piece.ship.length;
    Spread spread{wounded ? 0 : 1.0 / easeOfFinding(length), length};
    for (int index = piece.first; index < piece.end; ++index) {
        const Option& option = problem.options[index];
        const double chance = belief.byOption[index];
        if (chance <= 0 || option.cells.overlaps(problem.hits) != wounded) continue;
        spread.covers.resize(grid_.area());
        spread.spans.resize(2 * grid_.area() * length);
        for (int along = 0; along < length; ++along) {
            const Cell cell = option.berth.at(along);
            spread.covers[grid_.indexOf(cell)] += chance;
            for (int distance = 1; along + distance < length; ++distance)
                spread.spans[slotOf(spread, cell, option.berth.axis, distance)] += chance;
        }
    }
    if (!spread.covers.empty()) spreads_.push_back(std::move(spread));
}

/// The best shot of the search is worth one shot, which sets the scale.
void Appraisal::measurePlainShots() {
    const std::vector<Cell> open = seen_.open().cells();
    double bestPrize = 0;
    for (const Cell cell : open) {
        double prize = 0;
        double chance = 0;
        for (const Spread& spread : spreads_) {
            prize += spread.prize * searchDone(spread.covers[grid_.indexOf(cell)]);
            chance += spread.prize > 0 ? spread.covers[grid_.indexOf(cell)] : 0;
        }
        shotsLeft_ += chance + wounded_[grid_.indexOf(cell)];
        if (prize <= bestPrize) continue;
        bestPrize = prize;
        shotsPerPrize_ = std::max(0.0, 1 - chance) / prize;
    }
    for (const Spread& spread : spreads_) {
        double cells = 0;
        for (const Cell cell : open) cells += spread.covers[grid_.indexOf(cell)];
        shotsLeft_ += shotsPerPrize_ * spread.prize * searchDone(cells / spread.length);
    }
}

/// A ship is straight, so she covers an earlier target only if she covers the nearest in her line.
double Appraisal::firstFoundAt(const Spread& spread, std::span<const Cell> targets,
                               std::size_t place) const {
    const Cell cell = targets[place];
    double chance = spread.covers[grid_.indexOf(cell)];
    if (chance <= 0) return 0;
    for (const Axis axis : {Axis::Across, Axis::Down}) {
        for (std::size_t earlier = place; earlier-- > 0;) {
            const Cell apart = cell - targets[earlier];
            if ((axis == Axis::Across ? apart.y : apart.x) != 0) continue;
            const int distance = apart.x + apart.y;
            if (std::abs(distance) < spread.length)
                chance -= spread.spans[slotOf(spread, distance > 0 ? targets[earlier] : cell, axis,
                                              std::abs(distance))];
            break;
        }
    }
    return chance;
}

/// The ships are taken to lie independently of each other.
Prospect Appraisal::prospectOf(const WeaponUse& use) const {
    const Weapon::Kind kind = seen_.weaponOf(use).kind;
    const std::vector<Cell> targets = seen_.targetsOf(use);
    Prospect prospect{use};
    std::array<double, std::size_t{2} * maxShips> found{};
    std::array<double, std::size_t{2} * maxShips> searched{};
    double nothingYet = 1;
    double settled = 0;
    for (std::size_t place = 0; place < targets.size(); ++place) {
        const int cell = grid_.indexOf(targets[place]);
        const double arrives = kind == Weapon::Kind::Torpedo ? nothingYet : 1;
        nothingYet = 1;
        for (std::size_t ship = 0; ship < spreads_.size(); ++ship) {
            const double chance = firstFoundAt(spreads_[ship], targets, place);
            // That she was not in the torpedo's way is already part of `chance`.
            if (found[ship] < 1)
                searched[ship] += chance * std::min(1.0, arrives / (1 - found[ship]));
            found[ship] += chance;
            nothingYet *= std::max(0.0, 1 - found[ship]);
            prospect.hits += spreads_[ship].covers[cell];
        }
        settled += arrives * wounded_[cell] * (1 - wounded_[cell]);
    }
    prospect.chanceOfFinding = 1 - nothingYet;
    double search = 0;
    for (std::size_t ship = 0; ship < spreads_.size(); ++ship)
        search += shotsPerPrize_ * spreads_[ship].prize *
                  (kind == Weapon::Kind::Scan ? found[ship] : searchDone(searched[ship]));
    if (kind == Weapon::Kind::Scan) {
        // It spares the search only of water that turns out to be clear.
        return {use, 0, prospect.chanceOfFinding, scanWorth * nothingYet * search};
    }
    if (kind == Weapon::Kind::Torpedo) prospect.hits = prospect.chanceOfFinding;
    prospect.worth = prospect.hits + search + settlingWorth * settled;
    return prospect;
}

std::optional<Prospect> Appraisal::bestAimOf(const Weapon& weapon) const {
    std::optional<Prospect> best;
    for (const WeaponUse& use : everyAimOf(weapon, grid_)) {
        const Prospect prospect = prospectOf(use);
        if ((!best || prospect.worth > best->worth) && seen_.checkAim(use)) best = prospect;
    }
    return best;
}

}  // namespace battleship

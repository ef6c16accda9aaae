#include "engine/ai/shooter.hpp"

#include <variant>

#include "engine/ai/admiral/admiral.hpp"
#include "engine/ai/admiral/own_placement.hpp"
#include "engine/ai/hunter.hpp"
#include "engine/ai/row_sweeper.hpp"
#include "engine/ai/weapons/rules_of_thumb.hpp"
#include "engine/rules/random_fleet.hpp"

namespace battleship {
namespace {

struct Turn {
    const Observation& seen;
    int shots;
    const OpponentModel* model;
};

struct RandomGunner {
    Cell choose(const CellSet& available, Random& random) const {
        return random.pick(available.cells());
    }
    std::optional<WeaponUse> chooseWeapon(const AimTable& aims, const Allowance& allowance,
                                          Random& random) const {
        return spendAtRandom(seen, aims, allowance, random);
    }

    const Observation& seen;
};

RandomGunner gunnerFor(const RandomFire& /*settings*/, const Turn& turn) {
    return {turn.seen};
}

RowSweeper gunnerFor(const RowSweep& /*settings*/, const Turn& turn) {
    return RowSweeper(turn.seen);
}

Hunter gunnerFor(const HuntAndTarget& settings, const Turn& turn) {
    return {settings, turn.seen};
}

Admiral gunnerFor(const PlayTheOdds& settings, const Turn& turn) {
    return {settings, *turn.model, turn.seen, turn.shots};
}

/// What stands in for an outside bot in a forecast, which must not run it.
Hunter gunnerFor(const OutsideProgram& /*settings*/, const Turn& turn) {
    return {carefulAmateur, turn.seen};
}

/// A salvo is aimed before any of it is answered, so each shot is the best of the cells left over.
template <typename Gunner>
std::vector<Cell> aim(Gunner gunner, const Turn& turn, Random random) {
    std::vector<Cell> aimed;
    CellSet available = turn.seen.open();
    while (std::ssize(aimed) < turn.shots && !available.empty()) {
        aimed.push_back(gunner.choose(available, random));
        available.erase(aimed.back());
    }
    return aimed;
}

}  // namespace

Shooter::Shooter(const Level& level, const SharedRules& rules, Side target, OpponentKind kind,
                 const Habits& habits)
    : strategy_(level.strategy), aims_(std::make_shared<const AimTable>(*rules, target)) {
    if (!std::holds_alternative<PlayTheOdds>(strategy_)) return;
    model_ = std::make_shared<const OpponentModel>(
        learns(level) ? OpponentModel::of(rules, target, kind, habits)
                      : OpponentModel::uniform(*rules, target));
}

std::vector<Cell> Shooter::choose(const Observation& seen, int count, Seed seed) const {
    const Turn turn{seen, count, model_.get()};
    return std::visit(
        [&](const auto& settings) { return aim(gunnerFor(settings, turn), turn, Random(seed)); },
        strategy_);
}

std::optional<WeaponUse> Shooter::chooseWeapon(const Observation& seen, const Allowance& allowance,
                                               Seed seed) const {
    if (!allowance.affordsAny()) return std::nullopt;
    const Turn turn{seen, allowance.shots, model_.get()};
    Random random(seed);
    return std::visit(
        [&](const auto& settings) {
            return gunnerFor(settings, turn).chooseWeapon(*aims_, allowance, random);
        },
        strategy_);
}

Fleet placeFleet(const Level& level, const Rules& rules, Side side, const Habits& habits,
                 Seed seed) {
    Random random(seed);
    if (level.tell) return fleetWith(*level.tell, rules, side, random);
    const auto* odds = std::get_if<PlayTheOdds>(&level.strategy);
    return odds != nullptr
               ? drawFleet(rules, side, hidingStyleOf(*odds, rules, side, habits), random)
               : randomFleet(rules, side, random);
}

}  // namespace battleship

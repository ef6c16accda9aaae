#include "engine/match/referee.hpp"

#include "engine/match/answering.hpp"

namespace battleship {
namespace {

/// A sinking, and nothing else, names a ship, and shows her wreck exactly where the rules do.
bool isWellFormed(const Shot& shot, const Rules& rules) {
    if (shot.outcome != Outcome::Sunk) return !shot.sunk && !shot.wreck;
    if (!shot.sunk || shot.wreck.has_value() != rules.showsWrecks) return false;
    return !shot.wreck || (shot.wreck->length == shot.sunk->length &&
                           shot.wreck->covers(shot.cell) && shot.wreck->liesInside(rules.grid));
}

}  // namespace

Referee::Referee(const SharedRules& rules, Side firstToFire)
    : seen_{Observation(rules, Side::Red), Observation(rules, Side::Blue)}, shooter_(firstToFire) {
    addSupply(firstToFire, rules->supply.start);
    addSupply(opponent(firstToFire), rules->supply.secondStart);
    beginTurn(firstToFire);
}

void Referee::addSupply(Side side, int amount) {
    supply_[side] = std::min(supply_[side] + amount, rules().supply.most);
}

void Referee::beginTurn(Side side) {
    shooter_ = side;
    weaponUsed_ = false;
    addSupply(side, rules().supply.perTurn);
}

Phase Referee::phase() const {
    if (ending_) return Phase::Over;
    return deployed_.blue && deployed_.red ? Phase::Battle : Phase::Deployment;
}

Side Referee::turn() const {
    if (phase() != Phase::Deployment) return shooter_;
    return deployed_.blue ? Side::Red : Side::Blue;
}

int Referee::shotsDue() const {
    if (phase() != Phase::Battle) return 0;
    if (rules().turn != TurnRule::Salvo) return 1;
    const int ownShipsAfloat = static_cast<int>(seen_[opponent(shooter_)].afloat().size());
    return std::min(ownShipsAfloat, seen_[shooter_].open().size());
}

Allowance Referee::allowance() const {
    Allowance allowance{shotsDue(), supply_[shooter_]};
    for (const Weapon& weapon : rules().weapons[shooter_]) {
        if (!weaponUsed_ && seen_[opponent(shooter_)].stillCarries(weapon))
            allowance.weapons.push_back(&weapon);
    }
    return allowance;
}

Ruling Referee::check(Side side, const Order& order) const {
    using Reason = Refusal::Reason;
    if (phase() != Phase::Battle) return refused(Reason::WrongPhase);
    if (side != shooter_ && !std::holds_alternative<Surrender>(order))
        return refused(Reason::NotYourTurn);
    return std::visit([this](const auto& kind) { return checkKind(kind); }, order);
}

Ruling Referee::checkKind(const Fire& fire) const {
    const std::span cells = fire.cells;
    if (std::ssize(cells) != shotsDue()) return refused(Refusal::Reason::WrongShotCount);
    for (std::size_t index = 0; index < cells.size(); ++index) {
        if (Ruling aim = seen_[shooter_].checkAim(cells[index], cells.first(index)); !aim)
            return aim;
    }
    return {};
}

Ruling Referee::checkKind(const WeaponUse& use) const {
    const Weapon* weapon = rules().findWeapon(shooter_, use.weapon);
    if (weapon == nullptr)
        return tl::unexpected(
            Refusal{.reason = Refusal::Reason::UnknownWeapon, .weapon = use.weapon});
    return checkWeapon(*weapon).and_then([&] { return seen_[shooter_].checkAim(use); });
}

Ruling Referee::checkWeapon(const Weapon& weapon) const {
    using Reason = Refusal::Reason;
    const auto because = [&](Reason reason) {
        return tl::unexpected(Refusal{.reason = reason,
                                      .ship = rules().classOf(shooter_, weapon.ship).name,
                                      .weapon = weapon.name,
                                      .cost = weapon.cost,
                                      .supply = supply_[shooter_]});
    };
    if (!seen_[opponent(shooter_)].stillCarries(weapon)) return because(Reason::WeaponLost);
    if (weaponUsed_) return because(Reason::SecondWeapon);
    if (weapon.cost > supply_[shooter_]) return because(Reason::TooLittleSupply);
    return {};
}

Ruling Referee::checkAnswer(Side side, const Order& order, const Answer& answer) const {
    const auto wrongAt = [&](Cell cell) {
        return tl::unexpected(
            Refusal{.reason = Refusal::Reason::WrongAnswer, .cell = cell, .move = moves_ + 1});
    };
    Attack attack = attackOf(order, seen_[side]);
    if (answer.echo.has_value() != attack.isScan)
        return wrongAt(attack.cells.empty() ? Cell{} : attack.cells.front());
    if (attack.isScan) attack.cells.clear();
    const std::vector<ShipClass>& afloat = seen_[side].afloat();
    std::vector<ShipClass> sunk;
    auto next = answer.shots.begin();
    for (const Cell cell : attack.cells) {
        if (next == answer.shots.end() || next->cell != cell || !isWellFormed(*next, rules()))
            return wrongAt(cell);
        const Shot& shot = *next++;
        if (shot.sunk) {
            sunk.push_back(*shot.sunk);
            if (std::ranges::count(sunk, *shot.sunk) > std::ranges::count(afloat, *shot.sunk))
                return wrongAt(cell);
        }
        if (sunk.size() == afloat.size() || (attack.stopsAtHit && shot.struck())) break;
    }
    if (next != answer.shots.end()) return wrongAt(next->cell);
    return {};
}

void Referee::passOn(Move& move) {
    const Scenario& scenario = rules().scenario;
    const bool goesOn = keepsTurn(move.answer, rules());
    if (!goesOn) ++turnsFinished_[move.side];
    const ObjectiveState state = stateOfMain(scenario.objective, progress());
    if (state == ObjectiveState::Open) {
        if (!goesOn) beginTurn(scenario.unopposed ? move.side : opponent(move.side));
        move.next = shooter_;
        return;
    }
    if (goesOn) ++turnsFinished_[move.side];
    const Side winner = state == ObjectiveState::Met ? Side::Blue : Side::Red;
    if (winner != move.side || !seen_[move.side].afloat().empty()) move.winnerByObjective = winner;
}

tl::expected<Move, Refusal> Referee::apply(Side side, Order order, Answer answer) {
    const Ruling legal =
        check(side, order).and_then([&] { return checkAnswer(side, order, answer); });
    if (!legal) return tl::unexpected(legal.error());

    Move move{++moves_, side, std::move(order), std::move(answer)};
    learn(seen_[side], move.order, move.answer);
    if (const auto* use = std::get_if<WeaponUse>(&move.order)) {
        supply_[side] -= seen_[side].weaponOf(*use).cost;
        weaponUsed_ = true;
        blueUsedWeapon_ = blueUsedWeapon_ || side == Side::Blue;
    }
    addSupply(opponent(side), move.answer.hits() * rules().supply.perHitTaken);
    if (!std::holds_alternative<Surrender>(move.order)) passOn(move);
    move.supply = supply_;
    ending_ = move.ending();
    return move;
}

}  // namespace battleship

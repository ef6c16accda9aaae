#include "engine/match/referee.hpp"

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
    : seen_{Observation(rules, Side::Red), Observation(rules, Side::Blue)}, shooter_(firstToFire) {}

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

Ruling Referee::check(Side side, const Order& order) const {
    using Reason = Refusal::Reason;
    if (phase() != Phase::Battle) return refused(Reason::WrongPhase);
    if (std::holds_alternative<Surrender>(order)) return {};
    if (side != shooter_) return refused(Reason::NotYourTurn);

    const std::span cells = std::get<Fire>(order).cells;
    if (std::ssize(cells) != shotsDue()) return refused(Reason::WrongShotCount);
    for (std::size_t index = 0; index < cells.size(); ++index) {
        if (Ruling aim = seen_[side].checkAim(cells[index], cells.first(index)); !aim) return aim;
    }
    return {};
}

Ruling Referee::checkAnswer(Side side, const Order& order, const Answer& answer) const {
    const auto wrongAt = [&](Cell cell) {
        return tl::unexpected(
            Refusal{.reason = Refusal::Reason::WrongAnswer, .cell = cell, .move = moves_ + 1});
    };
    const auto* fire = std::get_if<Fire>(&order);
    const std::vector<ShipClass>& afloat = seen_[side].afloat();
    std::vector<ShipClass> sunk;
    auto shot = answer.shots.begin();
    for (const Cell cell : fire != nullptr ? fire->cells : std::span<const Cell>()) {
        if (sunk.size() == afloat.size()) break;
        if (shot == answer.shots.end() || shot->cell != cell || !isWellFormed(*shot, rules()))
            return wrongAt(cell);
        if (const auto& ship = (shot++)->sunk) {
            sunk.push_back(*ship);
            if (std::ranges::count(sunk, *ship) > std::ranges::count(afloat, *ship))
                return wrongAt(cell);
        }
    }
    if (shot != answer.shots.end()) return wrongAt(shot->cell);
    return {};
}

tl::expected<Move, Refusal> Referee::apply(Side side, Order order, Answer answer) {
    const Ruling legal =
        check(side, order).and_then([&] { return checkAnswer(side, order, answer); });
    if (!legal) return tl::unexpected(legal.error());

    Move move{++moves_, side, std::move(order), std::move(answer)};
    for (const Shot& shot : move.answer.shots) seen_[side].add(shot);
    if (std::holds_alternative<Fire>(move.order) && !seen_[side].afloat().empty()) {
        const bool firesAgain =
            rules().turn == TurnRule::AgainAfterHit && move.answer.shots.back().struck();
        shooter_ = firesAgain ? side : opponent(side);
        move.next = shooter_;
    }
    ending_ = move.ending();
    return move;
}

}  // namespace battleship

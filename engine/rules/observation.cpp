#include "engine/rules/observation.hpp"

#include <algorithm>
#include <utility>

namespace battleship {

Observation::Observation(SharedRules rules, Side target)
    : rules_(std::move(rules)),
      target_(target),
      open_(CellSet::wholeOf(rules_->grid)),
      mayHoldShip_(open_),
      afloat_(rules_->fleets[target]) {}

void Observation::add(const Shot& shot) {
    shots_.push_back(shot);
    open_.erase(shot.cell);
    if (shot.struck()) hits_.insert(shot.cell);
    if (shot.outcome != Outcome::Hit || rules_->sinksAfter == SinksAfter::OneHit)
        mayHoldShip_.erase(shot.cell);
    if (shot.wreck) {
        open_ -= rules_->claimOf(*shot.wreck);
        mayHoldShip_ -= rules_->claimOf(*shot.wreck);
    }
    if (shot.sunk) {
        const auto ship = std::ranges::find(afloat_, *shot.sunk);
        if (ship != afloat_.end()) afloat_.erase(ship);
    }
}

Ruling Observation::checkAim(Cell cell, std::span<const Cell> aimed) const {
    using Reason = Refusal::Reason;
    if (!rules_->grid.contains(cell)) return refused(Reason::ShotOffGrid, cell);
    if (!open_.contains(cell)) {
        const bool shelled =
            std::ranges::any_of(shots_, [&](const Shot& shot) { return shot.cell == cell; });
        return refused(shelled ? Reason::AlreadyFired : Reason::RuledOut, cell);
    }
    if (std::ranges::find(aimed, cell) != aimed.end()) {
        return refused(Reason::AimedTwice, cell);
    }
    return {};
}

Ruling Observation::checkAnswered(const Shot& shot) const {
    Ruling aim = checkAim(shot.cell);
    const bool mayBeStraggler = !aim && aim.error().reason == Refusal::Reason::RuledOut &&
                                rules_->turn == TurnRule::Salvo && !shot.struck();
    if (!mayBeStraggler) return aim;

    const std::size_t largestSalvo = rules_->fleets[opponent(target_)].size();
    Observation beforeSalvo(rules_, target_);
    for (std::size_t index = 0; index + largestSalvo <= shots_.size(); ++index)
        beforeSalvo.add(shots_[index]);
    return beforeSalvo.checkAim(shot.cell);
}

}  // namespace battleship

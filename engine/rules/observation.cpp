#include "engine/rules/observation.hpp"

#include <algorithm>
#include <utility>

namespace battleship {

Observation::Observation(SharedRules rules, Side target)
    : rules_(std::move(rules)),
      target_(target),
      open_(CellSet::wholeOf(rules_->grid)),
      afloat_(rules_->fleets[target]) {}

void Observation::add(const Shot& shot) {
    shots_.push_back(shot);
    open_.erase(shot.cell);
    if (shot.struck()) hits_.insert(shot.cell);
    if (shot.wreck) open_ -= rules_->claimOf(*shot.wreck);
    if (shot.sunk) {
        const auto ship = std::find(afloat_.begin(), afloat_.end(), *shot.sunk);
        if (ship != afloat_.end()) afloat_.erase(ship);
    }
}

std::optional<Refusal> Observation::checkAim(Cell cell, std::span<const Cell> aimed) const {
    using Reason = Refusal::Reason;
    if (!rules_->grid.contains(cell)) return Refusal{Reason::ShotOffGrid, cell};
    if (!open_.contains(cell)) {
        const bool shelled = std::any_of(shots_.begin(), shots_.end(),
                                         [&](const Shot& shot) { return shot.cell == cell; });
        return Refusal{shelled ? Reason::AlreadyFired : Reason::RuledOut, cell};
    }
    if (std::find(aimed.begin(), aimed.end(), cell) != aimed.end()) {
        return Refusal{Reason::AimedTwice, cell};
    }
    return std::nullopt;
}

std::optional<Refusal> Observation::checkAnswered(const Shot& shot) const {
    auto refusal = checkAim(shot.cell);
    const bool mayBeStraggler = refusal && refusal->reason == Refusal::Reason::RuledOut &&
                                rules_->turn == TurnRule::Salvo && !shot.struck();
    if (!mayBeStraggler) return refusal;

    const std::size_t largestSalvo = rules_->fleets[opponent(target_)].size();
    Observation beforeSalvo(rules_, target_);
    for (std::size_t index = 0; index + largestSalvo <= shots_.size(); ++index)
        beforeSalvo.add(shots_[index]);
    return beforeSalvo.checkAim(shot.cell);
}

}  // namespace battleship

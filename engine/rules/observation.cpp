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
    if (!open_.contains(cell)) return Refusal{Reason::AlreadyFired, cell};
    if (std::find(aimed.begin(), aimed.end(), cell) != aimed.end()) {
        return Refusal{Reason::AimedTwice, cell};
    }
    return std::nullopt;
}

}  // namespace battleship

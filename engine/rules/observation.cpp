#include "engine/rules/observation.hpp"

#include <algorithm>
#include <utility>

namespace battleship {

Observation::Observation(SharedRules rules, Side target)
    : rules_(std::move(rules)),
      target_(target),
      open_(rules_->waterOf(target)),
      mayHoldShip_(open_),
      afloat_(rules_->fleets[target]) {
    if (target != Side::Red) return;
    for (const Shot& shot : rules_->scenario.report.shots) add(shot);
    for (const CellSet& cells : rules_->scenario.report.contacts)
        addScan(cells & open_, Echo::Contact);
}

Observation Observation::blank(Rules rules, Side target) {
    rules.scenario.report = {};
    return {std::make_shared<const Rules>(std::move(rules)), target};
}

std::span<const Shot> Observation::ownShots() const {
    return std::span(shots_).subspan(target_ == Side::Red ? rules_->scenario.report.shots.size()
                                                          : 0);
}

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
    std::erase_if(contacts_, [&](const Scan& contact) {
        return shot.struck() && contact.finds(shot.wreck.value_or(Berth{shot.cell}).cells());
    });
}

void Observation::addScan(const CellSet& cells, Echo echo) {
    scans_.push_back({cells, echo, shots_.size()});
    if (echo == Echo::Contact) {
        contacts_.push_back(scans_.back());
    } else {
        open_ -= cells;
        mayHoldShip_ -= cells;
    }
}

CellSet Observation::contactCells() const {
    CellSet cells;
    for (const Scan& contact : contacts_) cells |= contact.cells;
    return cells & open_;
}

Ruling Observation::checkAim(Cell cell, std::span<const Cell> aimed) const {
    using Reason = Refusal::Reason;
    if (!rules_->grid.contains(cell)) return refused(Reason::ShotOffGrid, cell);
    if (land().contains(cell)) return refused(Reason::ShotOnLand, cell);
    if (!open_.contains(cell)) {
        if (std::ranges::count(shots_, cell, &Shot::cell) > 0)
            return refused(Reason::AlreadyFired, cell);
        const bool scanned = std::ranges::any_of(scans_, [&](const Scan& scan) {
            return scan.echo == Echo::Clear && scan.cells.contains(cell);
        });
        return refused(scanned ? Reason::ScannedClear : Reason::RuledOut, cell);
    }
    if (std::ranges::find(aimed, cell) != aimed.end()) {
        return refused(Reason::AimedTwice, cell);
    }
    return {};
}

Ruling Observation::checkAnswered(const Shot& shot) const {
    Ruling aim = checkAim(shot.cell);
    if (aim || aim.error().reason != Refusal::Reason::RuledOut || shot.struck()) return aim;
    const Side shooter = opponent(target_);
    std::size_t largestVolley =
        rules_->turn == TurnRule::Salvo ? rules_->fleets[shooter].size() : 1;
    for (const Weapon& weapon : rules_->weapons[shooter]) {
        if (weapon.kind == Weapon::Kind::Strike)
            largestVolley = std::max(largestVolley, weapon.pattern.size());
    }
    Observation beforeVolley = blank(*rules_, target_);
    for (std::size_t index = 0; index + largestVolley <= shots_.size(); ++index)
        beforeVolley.add(shots_[index]);
    return beforeVolley.checkAim(shot.cell);
}

std::vector<Cell> Observation::targetsOf(const WeaponUse& use) const {
    std::vector<Cell> cells = reachOf(weaponOf(use), use, rules_->grid, land());
    std::erase_if(cells, [&](Cell cell) { return !open_.contains(cell); });
    return cells;
}

Ruling Observation::checkAim(const WeaponUse& use) const {
    using Reason = Refusal::Reason;
    const Weapon& weapon = weaponOf(use);
    const auto because = [&](Reason reason) {
        return tl::unexpected(Refusal{.reason = reason, .cell = use.at, .weapon = weapon.name});
    };
    if (!rules_->grid.contains(use.at)) return because(Reason::ShotOffGrid);
    if (weapon.kind == Weapon::Kind::Torpedo) {
        if (!entersAt(use.at, use.direction, rules_->grid)) return because(Reason::NotFromEdge);
    } else if (use.direction != Direction::Right && use.direction != Direction::Down) {
        return because(Reason::WrongDirection);
    }
    if (targetsOf(use).empty()) return because(Reason::NothingInReach);
    return {};
}

}  // namespace battleship

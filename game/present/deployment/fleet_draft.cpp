#include "game/present/deployment/fleet_draft.hpp"

#include <algorithm>
#include <utility>

#include "engine/rules/placement.hpp"
#include "engine/rules/random_fleet.hpp"

namespace battleship {

FleetDraft::FleetDraft(SharedRules rules, Side side)
    : rules_(std::move(rules)), side_(side), berths_(ships().size()) {}

std::optional<std::size_t> FleetDraft::shipAt(Cell cell) const {
    for (std::size_t ship = 0; ship < berths_.size(); ++ship) {
        if (berths_[ship] && berths_[ship]->covers(cell)) return ship;
    }
    return std::nullopt;
}

std::optional<std::size_t> FleetDraft::firstInDock() const {
    for (std::size_t ship = 0; ship < berths_.size(); ++ship) {
        if (!berths_[ship]) return ship;
    }
    return std::nullopt;
}

Fleet FleetDraft::fleet() const {
    Fleet fleet;
    for (std::size_t ship = 0; ship < berths_.size(); ++ship) {
        if (berths_[ship] && (!held_ || held_->ship != ship))
            fleet.push_back({ships()[ship].id, *berths_[ship]});
    }
    return fleet;
}

CellSet FleetDraft::keepClear() const {
    CellSet claimed;
    for (const Ship& ship : fleet()) claimed |= rules_->claimOf(ship.berth);
    return claimed;
}

void FleetDraft::pickUp(std::size_t ship, int grip) {
    held_ = {ship, berths_[ship] ? berths_[ship]->axis : Axis::Across,
             std::clamp(grip, 0, ships()[ship].length - 1)};
}

void FleetDraft::pickUpAt(Cell cell) {
    if (const auto ship = shipAt(cell)) {
        const Cell fromOrigin = cell - berths_[*ship]->origin;
        pickUp(*ship, fromOrigin.x + fromOrigin.y);
    }
}

void FleetDraft::turnHeld() {
    if (held_ && ships()[held_->ship].length > 1) held_->axis = turned(held_->axis);
}

void FleetDraft::returnHeldToDock() {
    if (!held_) return;
    Berths berths = berths_;
    berths[held_->ship].reset();
    changeTo(berths);
}

Berth FleetDraft::berthUnder(Cell cell) const {
    const auto [ship, axis, grip] = held_.value();
    Berth berth{cell - stepAlong(axis) * grip, axis, ships()[ship].length};
    const Cell reach = berth.last() - berth.origin;
    berth.origin.x = std::max(0, std::min(berth.origin.x, rules_->grid.width - 1 - reach.x));
    berth.origin.y = std::max(0, std::min(berth.origin.y, rules_->grid.height - 1 - reach.y));
    return berth;
}

Ruling FleetDraft::checkDrop(Cell cell) const {
    return checkShip(*rules_, side_, fleet(), {ships()[held_.value().ship].id, berthUnder(cell)});
}

Ruling FleetDraft::drop(Cell cell) {
    if (Ruling legal = checkDrop(cell); !legal) return legal;
    const std::size_t ship = held_->ship;
    Berths berths = berths_;
    berths[ship] = berthUnder(cell);
    changeTo(berths);
    lastPlaced_ = ship;
    return {};
}

void FleetDraft::shuffle(Random& random) {
    // A very dense fleet has few arrangements, and a shuffle that changes nothing looks broken.
    constexpr int attempts = 8;
    Berths berths = berths_;
    for (int attempt = 0; attempt < attempts && berths == berths_; ++attempt) {
        berths = berthsOf(randomFleet(*rules_, side_, random));
    }
    changeTo(berths);
}

void FleetDraft::clear() {
    changeTo(Berths(ships().size()));
}

Ruling FleetDraft::adopt(const Fleet& fleet) {
    return checkFleet(*rules_, side_, fleet).map([&] { changeTo(berthsOf(fleet)); });
}

void FleetDraft::undo() {
    held_.reset();
    lastPlaced_.reset();
    if (history_.empty()) return;
    berths_ = history_.back();
    history_.pop_back();
}

void FleetDraft::changeTo(Berths berths) {
    held_.reset();
    lastPlaced_.reset();
    if (berths != berths_) history_.push_back(std::exchange(berths_, std::move(berths)));
}

FleetDraft::Berths FleetDraft::berthsOf(const Fleet& fleet) const {
    Berths berths;
    for (const Ship& ship : inRuleOrder(*rules_, side_, fleet)) berths.emplace_back(ship.berth);
    return berths;
}

}  // namespace battleship

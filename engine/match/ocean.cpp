#include "engine/match/ocean.hpp"

#include <algorithm>
#include <utility>

namespace battleship {

Ocean::Ocean(Fleet fleet) : fleet_(std::move(fleet)) {
    for (const Ship& ship : fleet_) intact_ |= ship.berth.cells();
}

Shot Ocean::answer(const Rules& rules, Cell cell) {
    if (!intact_.contains(cell)) return {cell, Outcome::Miss};
    const Ship& ship = *std::find_if(fleet_.begin(), fleet_.end(),
                                     [&](const Ship& each) { return each.berth.covers(cell); });
    intact_.erase(cell);
    if (rules.sinksAfter == SinksAfter::OneHit) intact_ -= ship.berth.cells();
    if (intact_.overlaps(ship.berth.cells())) return {cell, Outcome::Hit};

    Shot sinking{cell, Outcome::Sunk, ship.shipClass()};
    if (rules.showsWrecks) sinking.wreck = ship.berth;
    return sinking;
}

}  // namespace battleship

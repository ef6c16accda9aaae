#include "tests/training/luck.hpp"

#include <algorithm>

#include "engine/rules/berth_set.hpp"

namespace battleship {
namespace {

/// Every berth that she might have had, with the others where they really are.
BerthSet alternativesTo(const Ship& ship, const Fleet& fleet, const Observation& seen) {
    CellSet room = seen.mayHoldShip();
    for (const Ship& other : fleet) {
        if (&other != &ship) room -= seen.rules().claimOf(other.berth);
    }
    const int length = ship.berth.length;
    BerthSet berths = BerthSet::within(room, length) - BerthSet::within(seen.hits(), length);
    (ship.berth.cells() & seen.hits()).forEach([&](Cell hit) {
        berths = berths.meeting(hit, hit);
    });
    return berths;
}

}  // namespace

void Luck::note(const Observation& seen, Cell cell) {
    const auto isUnfound = [&](const Ship& ship) {
        return !ship.berth.cells().overlaps(seen.hits());
    };
    const int others =
        std::clamp(static_cast<int>(std::ranges::count_if(fleet_, isUnfound)) - 1, 0, 3);
    const double time = static_cast<double>(seen.shots().size()) / 50;
    for (const Ship& ship : fleet_) {
        if (!seen.mayHoldShip().includes(ship.berth.cells())) continue;
        const BerthSet berths = alternativesTo(ship, fleet_, seen);
        const double ways = berths.size();
        const double chance = berths.meeting(cell, cell).size() / ways;
        const double surprise = (ship.berth.covers(cell) ? 1 : 0) - chance;

        // What a surprise is worth depends on the ship and on the state of the hunt.
        const auto add = [&](int first, std::initializer_list<double> scales) {
            for (const double scale : scales) sums_[first++] += surprise * scale;
        };
        if (isUnfound(ship)) {
            add(12 * (std::min(ship.berth.length, 5) - 1) + 3 * others, {1, ways / 20, time});
        } else {
            add(60, {1, 1.0 * others, time, chance});
        }
    }
}

}  // namespace battleship

#include "engine/rules/tactic.hpp"

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "engine/rules/placement.hpp"
#include "engine/rules/random_fleet.hpp"

namespace battleship {
namespace {

/// Each lets every ship move once, to make room for those that moved before her.
constexpr int roundsOfMoves = 4;

/// The cells of open water between a berth and the nearest ship.
int gapToNearest(const Berth& berth, const Fleet& others) {
    int room = maxGridSide;
    for (const Ship& other : others) {
        const Cell before = other.berth.origin - berth.last();
        const Cell after = berth.origin - other.berth.last();
        room = std::min(room, std::max({before.x, before.y, after.x, after.y}) - 1);
    }
    return room;
}

int distanceFromRim(Cell cell, Grid grid) {
    return std::min({cell.x, cell.y, grid.width - 1 - cell.x, grid.height - 1 - cell.y});
}

/// How well a berth suits the tactic. Each term outweighs those after it.
int suitabilityOf(const Berth& berth, Tactic tactic, const Fleet& others, Grid grid) {
    // From the middle of the sea to hers, in half cells.
    const Cell offset = berth.origin + berth.last() - grid.lastCell();
    const int room = gapToNearest(berth, others);
    const auto heading = [&](Axis axis) { return berth.axis == axis ? 10'000 : 0; };
    const int clear = room > 0 ? 1'000 : 0;
    switch (tactic) {
        case Tactic::PicketLine:
            return room - 100 * (distanceFromRim(berth.origin, grid) +
                                 distanceFromRim(berth.at(berth.length / 2), grid) +
                                 distanceFromRim(berth.last(), grid));
        case Tactic::Convoy:
            return heading(Axis::Across) + clear - offset.x * offset.x - offset.y * offset.y;
        case Tactic::LineAbreast:
            return heading(Axis::Down) + clear - 40 * (std::abs(offset.y) / 2) - std::abs(offset.x);
        case Tactic::Echelon:
            return heading(Axis::Across) + clear -
                   4 * std::abs(offset.x * grid.height - offset.y * grid.width) / grid.width -
                   std::abs(offset.y);
        case Tactic::Scattered: return room;
    }
    return 0;
}

void moveToBestBerth(Fleet& fleet, std::size_t index, Tactic tactic, const Rules& rules, Side side,
                     Random& random) {
    Ship& ship = fleet[index];
    Fleet others = fleet;
    others.erase(others.begin() + static_cast<std::ptrdiff_t>(index));
    std::vector<Berth> berths = legalBerths(rules, side, ship.berth.length);
    std::erase_if(berths, [&](const Berth& berth) {
        return !checkShip(rules, side, others, {ship.id, berth});
    });
    random.shuffle(berths);
    ship.berth = std::ranges::max(berths, {}, [&](const Berth& berth) {
        return suitabilityOf(berth, tactic, others, rules.grid);
    });
}

}  // namespace

Fleet fleetDrawnUp(Tactic tactic, const Rules& rules, Side side, Random& random) {
    Fleet fleet = randomFleet(rules, side, random);
    for (int round = 0; round < roundsOfMoves; ++round) {
        for (std::size_t index = 0; index < fleet.size(); ++index)
            moveToBestBerth(fleet, index, tactic, rules, side, random);
    }
    return fleet;
}

}  // namespace battleship

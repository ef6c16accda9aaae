#include "engine/rules/random_fleet.hpp"

#include <array>
#include <map>
#include <optional>

#include "engine/rules/packing.hpp"
#include "engine/rules/placement.hpp"

namespace battleship {
namespace {

constexpr int redrawLimit = 100'000;
constexpr int stirringMoves = 4'000;

using BerthsByLength = std::map<int, std::vector<Berth>>;

/// One clash throws the whole fleet away, since retrying only the last ship would be biased.
std::optional<Fleet> drawWholeFleet(const Rules& rules, const std::vector<ShipClass>& ships,
                                    const BerthsByLength& berths, Random& random) {
    std::array<Berth, maxShips> drawn;
    CellSet claimed;
    for (std::size_t index = 0; index < ships.size(); ++index) {
        drawn[index] = random.pick(berths.at(ships[index].length));
        if (claimed.overlaps(drawn[index].cells())) return std::nullopt;
        claimed |= rules.claimOf(drawn[index]);
    }
    Fleet fleet;
    for (const ShipClass& ship : ships) fleet.push_back({ship.name, drawn[fleet.size()]});
    return fleet;
}

void reflectAtRandom(Fleet& fleet, Grid grid, Random& random) {
    const bool flipX = random.coinToss();
    const bool flipY = random.coinToss();
    const bool transpose = grid.width == grid.height && random.coinToss();
    for (Ship& ship : fleet) {
        Berth& berth = ship.berth;
        const Cell last = berth.last();
        if (flipX) berth.origin.x = grid.width - 1 - last.x;
        if (flipY) berth.origin.y = grid.height - 1 - last.y;
        if (transpose) berth = {{berth.origin.y, berth.origin.x}, turned(berth.axis), berth.length};
    }
}

/// Moves one ship, or lets two trade places, which still works when no water is left to move into.
void stir(Fleet& fleet, const Rules& rules, Side side, const BerthsByLength& berths,
          Random& random) {
    Fleet changed = fleet;
    const int size = static_cast<int>(fleet.size());
    Berth& one = changed[random.below(size)].berth;
    Berth& other = changed[random.below(size)].berth;
    if (random.coinToss()) {
        one = random.pick(berths.at(one.length));
    } else {
        const Cell end = other.last();
        other = {one.origin, one.axis, other.length};
        one.origin = end - stepAlong(one.axis) * (one.length - 1);
    }
    if (!checkFleet(rules, side, changed)) fleet = changed;
}

}  // namespace

Fleet randomFleet(const Rules& rules, Side side, Random& random) {
    const std::vector<ShipClass>& ships = rules.fleets[side];
    BerthsByLength berths;
    for (const ShipClass& ship : ships) {
        if (!berths.contains(ship.length)) berths[ship.length] = allBerths(rules.grid, ship.length);
    }
    for (int attempt = 0; attempt < redrawLimit; ++attempt) {
        if (auto fleet = drawWholeFleet(rules, ships, berths, random)) return *fleet;
    }
    Fleet fleet = packShips(rules, ships, {}).value();
    reflectAtRandom(fleet, rules.grid, random);
    for (int move = 0; move < stirringMoves; ++move) stir(fleet, rules, side, berths, random);
    for (Ship& ship : fleet) {
        if (ship.berth.length == 1) ship.berth.axis = Axis::Across;
    }
    return fleet;
}

}  // namespace battleship

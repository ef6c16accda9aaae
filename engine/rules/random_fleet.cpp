#include "engine/rules/random_fleet.hpp"

#include <array>
#include <map>
#include <optional>

#include "engine/rules/packing.hpp"
#include "engine/rules/placement.hpp"
#include "engine/rules/symmetry.hpp"

namespace battleship {
namespace {

constexpr int redrawLimit = 100'000;
constexpr int stirringMoves = 4'000;

using BerthsByLength = std::map<int, std::vector<Berth>>;

std::optional<Fleet> drawWholeFleet(const Rules& rules, const std::vector<ShipClass>& ships,
                                    const std::function<Berth(int)>& draw) {
    std::array<Berth, maxShips> drawn;
    CellSet claimed;
    for (std::size_t index = 0; index < ships.size(); ++index) {
        drawn[index] = draw(ships[index].length);
        if (claimed.overlaps(drawn[index].cells())) return std::nullopt;
        claimed |= rules.claimOf(drawn[index]);
    }
    Fleet fleet;
    for (const ShipClass& ship : ships) fleet.push_back({ship.id, drawn[fleet.size()]});
    return fleet;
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
    if (checkFleet(rules, side, changed)) fleet = changed;
}

}  // namespace

Fleet randomFleet(const Rules& rules, Side side, Random& random) {
    const std::vector<ShipClass>& ships = rules.fleets[side];
    BerthsByLength berths;
    for (const ShipClass& ship : ships) {
        if (!berths.contains(ship.length))
            berths[ship.length] = legalBerths(rules, side, ship.length);
    }
    if (auto fleet = redrawUntilLegal(rules, side,
                                      [&](int length) { return random.pick(berths.at(length)); }))
        return *fleet;

    Fleet fleet = packShips(rules, side, ships, {}).value();
    const Symmetry symmetry = random.pick(symmetriesOf(rules, side));
    for (Ship& ship : fleet) ship.berth = symmetry.applied(ship.berth, rules.grid);
    for (int move = 0; move < stirringMoves; ++move) stir(fleet, rules, side, berths, random);
    for (Ship& ship : fleet) {
        if (ship.berth.length == 1) ship.berth.axis = Axis::Across;
    }
    return fleet;
}

std::optional<Fleet> redrawUntilLegal(const Rules& rules, Side side,
                                      const std::function<Berth(int length)>& draw) {
    for (int attempt = 0; attempt < redrawLimit; ++attempt) {
        if (auto fleet = drawWholeFleet(rules, rules.fleets[side], draw)) return fleet;
    }
    return std::nullopt;
}

}  // namespace battleship

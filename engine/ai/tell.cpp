#include "engine/ai/tell.hpp"

#include <algorithm>
#include <optional>

#include "engine/rules/random_fleet.hpp"

namespace battleship {
namespace {

constexpr int fleetsTried = 20;

/// The cells that share a side with any of these.
CellSet alongside(const CellSet& cells) {
    return (cells.movedLeft() | cells.movedRight() | cells.movedUp() | cells.movedDown()) - cells;
}

/// The same, with the corners, and `reach` cells deep.
CellSet around(const CellSet& cells, int reach) {
    CellSet near;
    for (const Cell cell : cells.cells())
        near |= CellSet::block(cell - Cell{reach, reach}, cell + Cell{reach, reach});
    return near;
}

/// The columns within two of any of these cells.
CellSet laneOf(const CellSet& cells) {
    CellSet lane;
    for (const Cell cell : cells.cells())
        lane |= CellSet::block({cell.x - 2, 0}, {cell.x + 2, maxGridSide});
    return lane;
}

std::optional<Fleet> tryFleet(const Tell& tell, const Rules& rules, Side side, Random& random) {
    Fleet fleet;
    CellSet claimed;
    for (const ShipClass& ship : rules.fleets[side]) {
        std::vector<Berth> free = legalBerths(rules, side, ship.length);
        std::erase_if(free, [&](const Berth& berth) { return berth.cells().overlaps(claimed); });
        if (free.empty()) return std::nullopt;
        const std::vector<Berth> telling = berthsKeepingTo(
            tell.leaning, free, rules, side, fleet.empty() ? CellSet{} : fleet[0].berth.cells());
        const bool keepsToIt = random.fraction() < tell.share && !telling.empty();
        fleet.push_back({ship.id, random.pick(keepsToIt ? telling : free)});
        claimed |= rules.claimOf(fleet.back().berth);
    }
    return fleet;
}

}  // namespace

CellSet watersOf(Leaning leaning, const Rules& rules, Side side) {
    const auto [width, height] = rules.grid;
    const Cell last = rules.grid.lastCell();
    const CellSet sea = rules.waterOf(side);
    switch (leaning) {
        case Leaning::NearLand: return sea & alongside(rules.landOf(side));
        case Leaning::Rim: return sea - CellSet::block({1, 1}, last - Cell{1, 1});
        case Leaning::Middle: return sea & CellSet::block({2, 2}, last - Cell{2, 2});
        case Leaning::North: return sea & CellSet::block({0, 0}, {last.x, last.y / 2});
        case Leaning::South: return sea & CellSet::block({0, height / 2}, last);
        case Leaning::West: return sea & CellSet::block({0, 0}, {last.x / 2, last.y});
        case Leaning::East: return sea & CellSet::block({width / 2, 0}, last);
        case Leaning::Column:
        case Leaning::Escorts: break;
    }
    return sea;
}

std::vector<Berth> berthsKeepingTo(Leaning leaning, std::vector<Berth> berths, const Rules& rules,
                                   Side side, const CellSet& flagship) {
    const bool escorts = leaning == Leaning::Escorts && !flagship.empty();
    CellSet waters = watersOf(leaning, rules, side);
    if (escorts) waters = around(flagship, rules.shipsMayTouch ? 1 : 2);
    if (leaning == Leaning::Column && !flagship.empty()) waters = laneOf(flagship);
    std::erase_if(berths, [&](const Berth& berth) {
        if (leaning == Leaning::Column && berth.axis != Axis::Down && berth.length > 1) return true;
        const int inside = (berth.cells() & waters).size();
        // A coast or a flagship is too short for every ship to lie wholly along it.
        if (escorts || leaning == Leaning::NearLand) return 2 * inside <= berth.length;
        return inside < berth.length;
    });
    return berths;
}

Fleet fleetWith(const Tell& tell, const Rules& rules, Side side, Random& random) {
    for (int tried = 0; tried < fleetsTried; ++tried) {
        if (auto fleet = tryFleet(tell, rules, side, random)) return *fleet;
    }
    return randomFleet(rules, side, random);
}

}  // namespace battleship

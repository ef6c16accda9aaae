#include "engine/rules/islands.hpp"

#include <algorithm>
#include <memory>
#include <vector>

#include "engine/rules/packing.hpp"

namespace battleship {
namespace {

constexpr int largestIsland = 4;
/// A search for room that fails is slow, so only this many are made in each of the two ways.
constexpr int chartsTried = 3;
constexpr int triesPerIsland = 200;

CellSet bodyAround(Cell start, const CellSet& water) {
    CellSet body;
    std::vector<Cell> toVisit{start};
    while (!toVisit.empty()) {
        const Cell cell = toVisit.back();
        toVisit.pop_back();
        if (!water.contains(cell) || body.contains(cell)) continue;
        body.insert(cell);
        for (const Cell step : neighbourSteps) toVisit.push_back(cell + step);
    }
    return body;
}

/// Smaller than `size` if it runs out of room.
CellSet growIsland(const CellSet& room, int size, Random& random) {
    CellSet island;
    for (CellSet edge = room; island.size() < size && !edge.empty();) {
        const Cell cell = random.pick(edge.cells());
        if (island.empty()) edge = {};
        island.insert(cell);
        for (const Cell step : neighbourSteps) edge.insert(cell + step);
        edge = (edge & room) - island;
    }
    return island;
}

/// They keep apart even at corners, so that each reads as one island.
std::optional<CellSet> scatterIslands(Grid grid, int count, CellSet room, int largest,
                                      Random& random) {
    CellSet land;
    for (int tries = count * triesPerIsland; count > 0 && tries > 0 && !room.empty(); --tries) {
        // The larger of two draws, since a lone rock is the dullest island.
        const int one = random.between(1, largest);
        const CellSet island = growIsland(room, std::max(one, random.between(1, largest)), random);
        if (cutOffWater(grid, land | island)) continue;
        land |= island;
        for (const Cell cell : island.cells()) room -= Berth{cell}.cellsAndSurround(grid);
        --count;
    }
    return count == 0 ? std::optional(land) : std::nullopt;
}

CellSet waterLeftByPackedFleets(const Rules& rules) {
    CellSet water = CellSet::wholeOf(rules.grid);
    for (const Side side : bothSides) {
        if (rules.charts[side].islands == 0) continue;
        for (const Ship& ship : packShips(rules, side, rules.fleets[side], {}).value_or(Fleet{}))
            water -= ship.berth.cells();
    }
    return water;
}

/// Null if no chart was found. A crowded sea gets single rocks, where packed fleets leave room.
SharedRules drawIslands(const Rules& rules, Seed matchSeed) {
    Random random(deriveSeed(matchSeed, Stream::Islands));
    for (const bool crowded : {false, true}) {
        const CellSet room =
            crowded ? waterLeftByPackedFleets(rules) : CellSet::wholeOf(rules.grid);
        for (int tried = 0; tried < chartsTried; ++tried) {
            const auto land = scatterIslands(rules.grid, islandsOf(rules), room,
                                             crowded ? 1 : largestIsland, random);
            if (!land) continue;
            if (const auto charted = withIslandsAt(rules, *land)) return *charted;
        }
    }
    return nullptr;
}

Rules withDrawnLand(Rules rules, const CellSet& land) {
    for (const Side side : bothSides) {
        if (rules.charts[side].islands > 0) rules.charts[side].land = land;
    }
    return rules;
}

/// Playable rules have a chart for this seed, which stands in where a match's own gives none.
constexpr Seed provenSeed = 0;

}  // namespace

std::optional<Cell> cutOffWater(Grid grid, const CellSet& land) {
    CellSet water = CellSet::wholeOf(grid) - land;
    if (land.empty() || water.empty()) return std::nullopt;
    const CellSet body = bodyAround(water.first(), water);
    water -= body;
    if (water.empty()) return std::nullopt;
    return (water.size() < body.size() ? water : body).first();
}

int islandsOf(const Rules& rules) {
    return std::max(rules.charts.blue.islands, rules.charts.red.islands);
}

Fallible<> checkIslandsFit(const Rules& rules) {
    if (islandsOf(rules) == 0 || drawIslands(withDrawnLand(rules, {}), provenSeed)) return {};
    return tl::unexpected(pluralPhrase(
        "the fleet does not fit: no room was found for it and {count} island",
        "the fleet does not fit: no room was found for it and {count} islands", islandsOf(rules)));
}

SharedRules withIslandsDrawn(const SharedRules& rules, Seed matchSeed) {
    if (islandsOf(*rules) == 0) return rules;
    const Rules openSea = withDrawnLand(*rules, {});
    const SharedRules charted = drawIslands(openSea, matchSeed);
    return charted ? charted : drawIslands(openSea, provenSeed);
}

SharedRules withIslandsUndrawn(const SharedRules& rules) {
    return std::make_shared<const Rules>(withDrawnLand(*rules, {}));
}

Fallible<SharedRules> withIslandsAt(const Rules& rules, const CellSet& land) {
    auto charted = std::make_shared<const Rules>(withDrawnLand(rules, land));
    return checkOceans(*charted).map([&] { return charted; });
}

}  // namespace battleship

#include "engine/rules/islands.hpp"

#include <set>

#include <doctest/doctest.h>

#include "engine/rules/placement.hpp"
#include "engine/rules/random_fleet.hpp"
#include "tests/support/matches.hpp"
#include "tests/support/random_rules.hpp"
#include "tests/support/shipped.hpp"

namespace battleship {
namespace {

/// The size of each stretch of cells that are joined by their sides.
std::vector<int> stretchesOf(CellSet cells) {
    std::vector<int> sizes;
    while (!cells.empty()) {
        std::vector<Cell> stretch{cells.first()};
        cells.erase(stretch.front());
        for (std::size_t next = 0; next < stretch.size(); ++next) {
            for (const Cell step : neighbourSteps) {
                const Cell cell = stretch[next] + step;
                if (!cells.contains(cell)) continue;
                stretch.push_back(cell);
                cells.erase(cell);
            }
        }
        sizes.push_back(static_cast<int>(stretch.size()));
    }
    return sizes;
}

TEST_CASE("Islands are of 1 to 4 cells, and leave joined water with room for the fleet") {
    Random random(1);
    std::set<int> sizes;
    for (Seed seed = 0; seed < 300; ++seed) {
        const SharedRules rules = withIslandsDrawn(
            seed < 200 ? shippedRules("task-force") : randomPlayableRules(random), seed);
        for (const Side side : bothSides) {
            const auto& [islands, land] = rules->charts[side];
            if (islands == 0) continue;
            REQUIRE(std::ssize(stretchesOf(land)) == islands);
            for (const int size : stretchesOf(land)) sizes.insert(size);
            REQUIRE(stretchesOf(CellSet::wholeOf(rules->grid) - land).size() == 1);
            REQUIRE(checkFleet(*rules, side, randomFleet(*rules, side, random)));
        }
    }
    CHECK(sizes == std::set{1, 2, 3, 4});
}

TEST_CASE("Both oceans get one chart, which comes from the match's seed") {
    const auto chartsOf = [](const Setup& setup) { return Record::of(setup).setup.rules->charts; };
    const Setup setup = between({}, {}, shippedRules("task-force"), 1).setup;
    CHECK(chartsOf(setup).blue == chartsOf(setup).red);
    CHECK(chartsOf(setup) == setup.rules->charts);
    CHECK(chartsOf(setup.rematch()) != setup.rules->charts);
}

TEST_CASE("A sea that the fleet all but fills still gets its islands, whatever the seed") {
    Rules rules = withShips({.grid = {6, 6}}, {6, 6, 6, 6, 5, 5});
    rules.charts = {{1}, {1}};
    REQUIRE(checkPlayable(rules));
    for (Seed seed = 0; seed < 20; ++seed) {
        const SharedRules charted = withIslandsDrawn(shared(rules), seed);
        CHECK_FALSE(charted->landOf(Side::Blue).empty());
        CHECK(checkOceans(*charted));
    }
}

TEST_CASE("No ship lies on land, and no shot is aimed at it") {
    Rules rules = withShips({}, {3});
    rules.charts.red.land = setOf("B1");
    const Fleet fleet = fleetOn({"aaa"}, rules);
    CHECK(checkFleet(rules, Side::Blue, fleet));
    CHECK(describe(checkFleet(rules, Side::Red, fleet).error()).english() ==
          "the Ship 1 would run aground at B1");
    CHECK(Observation(shared(rules), Side::Blue).checkAim(cellAt("B1")));
    CHECK(
        describe(Observation(shared(rules), Side::Red).checkAim(cellAt("B1")).error()).english() ==
        "B1 is land");
}

}  // namespace
}  // namespace battleship

#include "engine/ai/odds/odds.hpp"

#include <cmath>
#include <numeric>

#include <doctest/doctest.h>

#include "engine/ai/odds/counting.hpp"
#include "engine/ai/odds/fleet_sampler.hpp"
#include "engine/rules/deduction.hpp"
#include "engine/rules/islands.hpp"
#include "engine/rules/random_fleet.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/every_fleet.hpp"
#include "tests/support/shipped.hpp"

namespace battleship {
namespace {

/// Attacks a random fleet at random, and keeps every fleet that would have answered alike.
void compareWithBruteForce(const SharedRules& rules, double orderings, Random& random) {
    std::vector<Fleet> possible = everyFleet(*rules);
    const Fleet truth = random.pick(possible);
    for (Observation seen(rules, Side::Red); !seen.afloat().empty();) {
        std::vector<double> covering(rules->grid.area());
        for (const Fleet& fleet : possible) {
            for (const Ship& ship : fleet) {
                for (int index = 0; index < ship.berth.length; ++index)
                    covering[rules->grid.indexOf(ship.berth.at(index))] += 1 / orderings;
            }
        }
        const Odds odds = oddsOf(seen);
        REQUIRE(odds.exact);
        REQUIRE(odds.fleets == static_cast<double>(possible.size()) / orderings);
        REQUIRE(odds.covering == covering);
        REQUIRE(couldBeTrue(seen));

        narrowDown(possible, truth, seen, random);
    }
}

/// Each of three bits sets one option.
Rules smallBoardWith(unsigned options) {
    return {.grid = options == 4 || options == 7 ? Grid{4, 4} : Grid{5, 4},
            .sinksAfter = (options & 1U) != 0 ? SinksAfter::OneHit : SinksAfter::EveryCellHit,
            .showsWrecks = (options & 2U) != 0,
            .shipsMayTouch = (options & 4U) != 0};
}

Observation partlyHunted(const SharedRules& rules, int shots, Random& random) {
    const Fleet fleet = randomFleet(*rules, Side::Red, random);
    Observation seen(rules, Side::Red);
    while (std::ssize(seen.shots()) < shots && seen.afloat().size() > 1)
        seen.add(answerAt(random.pick(seen.open().cells()), fleet, seen));
    return seen;
}

/// The total to within 3%, and each cell's chance to within three points.
void checkCloseTo(const Count& exact, const Count& estimate, const PackingProblem& problem) {
    CHECK(estimate.total / exact.total == doctest::Approx(1).epsilon(0.03));
    const std::vector<double> truth = coveringOf(problem, exact);
    const std::vector<double> covering = coveringOf(problem, estimate);
    for (std::size_t cell = 0; cell < truth.size(); ++cell)
        CHECK(std::abs(covering[cell] / estimate.total - truth[cell] / exact.total) < 0.03);
}

TEST_CASE("Exact odds equal brute force on small boards, under every rule option") {
    Random random(1);
    for (unsigned options = 0; options < 8; ++options) {
        const Rules rules = smallBoardWith(options);
        INFO("options ", options);
        compareWithBruteForce(shared(withShips(rules, {3, 2, 2})), 1, random);
        compareWithBruteForce(shared(withShips(rules, {3, 2, 1, 1})), 1, random);

        Rules twins = rules;
        twins.fleets.blue = twins.fleets.red = {{"Cruiser", 3}, {"Boat", 2}, {"Boat", 2}};
        compareWithBruteForce(shared(twins), 2, random);
    }
}

TEST_CASE("Exact odds equal brute force with land, scans and strikes, under every rule option") {
    Random random(3);
    for (unsigned options = 0; options < 8; ++options) {
        Rules rules = withShips(smallBoardWith(options), {3, 2, 1});
        const std::vector<Cell> corner{{0, 0}, {1, 0}, {0, 1}};
        rules.weapons.blue = {{"sweep", "", "", Weapon::Kind::Scan, corner},
                              {"ping", "", "", Weapon::Kind::Scan, {{-1, 0}, {1, 0}}},
                              {"salvo", "", "", Weapon::Kind::Strike, corner},
                              {"fish", "", "", Weapon::Kind::Torpedo}};
        INFO("options ", options);
        for (const std::string land : {"", "B2", "A1 C3"}) {
            rules.charts.red.land = setOf(land);
            for (int game = 0; game < 8; ++game) compareWithBruteForce(shared(rules), 1, random);
        }
    }
}

TEST_CASE("The fleets that meet a contact and those that are clear of it are all the fleets") {
    const Observation empty(withIslandsDrawn(shippedRules("task-force"), 1), Side::Red);
    const auto oddsAfter = [&](Echo echo) {
        Observation seen = empty;
        learn(seen, WeaponUse{"sonar", cellAt("E5")}, {.echo = echo});
        return oddsOf(seen);
    };
    const Odds contact = oddsAfter(Echo::Contact);
    CHECK(contact.exact);
    CHECK(contact.fleets + oddsAfter(Echo::Clear).fleets == oddsOf(empty).fleets);
}

TEST_CASE("An empty classic board holds 30,093,975,536 fleets") {
    Observation seen(shippedRules("classic"), Side::Red);
    const Odds empty = oddsOf(seen);
    CHECK(empty.exact);
    CHECK(empty.fleets == 30'093'975'536);
    CHECK(empty.covering[0] == 2'407'483'864);

    // One miss breaks the symmetry, which makes this the costliest kind of position.
    seen.add({cellAt("B1"), Outcome::Miss});
    const Odds afterMiss = oddsOf(seen);
    CHECK(afterMiss.exact);
    CHECK(afterMiss.fleets == empty.fleets - empty.covering[1]);
}

TEST_CASE("The quick count equals the weighted one, with any number of like ships") {
    Random random(5);
    const auto compare = [](const Observation& seen) {
        const PackingProblem problem(seen);
        const Weights even(problem.options.size(), 1);
        const auto slow = countExactly(problem, even, Budget(2e7));
        if (!slow) return 0;
        const Count quick = countEvenly(problem, even, Budget(1e9)).value();
        CHECK(quick.total == slow->total);
        CHECK(coveringOf(problem, quick) == coveringOf(problem, *slow));
        return problem.pieceCount() >= 4 ? 1 : 0;
    };
    int compared = 0;
    for (unsigned options = 0; options < 32; ++options) {
        Rules crowded = withShips(smallBoardWith(options % 8), {2, 2, 2, 1, 1, 1, 1});
        crowded.grid = {7, 6};
        const SharedRules rules = shared(crowded);
        for (const int shots : {14, 18, 22})
            compared += compare(partlyHunted(rules, shots, random));
    }
    CHECK(compared > 20);

    // Too many options for narrow lanes.
    Rules wide = withShips(*shippedRules("classic"), {5, 3, 2, 2});
    wide.grid = {16, 16};
    CHECK(compare(partlyHunted(shared(wide), 3, random)) == 1);
}

TEST_CASE("Five ships on a 10x10 grid are counted exactly, however they have been hit") {
    Random random(6);
    for (int trial = 0; trial < 12; ++trial) {
        Observation seen(shippedRules("classic"), Side::Red);
        for (int shot = 0; shot <= trial % 3; ++shot)
            seen.add({random.pick(seen.open().cells()), Outcome::Hit});
        CHECK(oddsOf(seen).exact);
    }
}

TEST_CASE("Sampling on bitboards comes close to the exact count, contacts and all") {
    Random random(7);
    for (const char* id : {"classic", "sea-battle", "task-force"}) {
        const bool isCrowded = shippedRules(id)->fleets.red.size() > 5;
        Observation seen =
            partlyHunted(withIslandsDrawn(shippedRules(id), 1), isCrowded ? 45 : 14, random);
        if (seen.rules().hasWeapons())
            seen.addScan(CellSet::block({3, 3}, {5, 5}) & seen.open(), Echo::Contact);
        const PackingProblem problem(seen);
        const Count exact =
            countEvenly(problem, Weights(problem.options.size(), 1), Budget(1e10)).value();
        checkCloseTo(exact, countBySamplingEvenly(problem, 30000, random), problem);
        for (const Fleet& fleet : sampleFleets(seen, 20, random)) CHECK(audit(seen, fleet));
    }
}

TEST_CASE("Odds too costly to count are marked as estimates") {
    const Odds odds = oddsOf(Observation(shippedRules("sea-battle"), Side::Red));
    CHECK_FALSE(odds.exact);
    CHECK(std::accumulate(odds.covering.begin(), odds.covering.end(), 0.0) ==
          doctest::Approx(20 * odds.fleets));
}

TEST_CASE("Counting by pairs and by sampling come close to the exact weighted count") {
    Random random(2);
    for (int trial = 0; trial < 6; ++trial) {
        const PackingProblem problem(partlyHunted(shippedRules("classic"), 12 + trial, random));
        Weights weights(problem.options.size());
        for (double& weight : weights) weight = 1 + random.fraction();
        const Count exact = countExactly(problem, weights, Budget(1e9)).value();
        checkCloseTo(exact, countByPairs(problem, weights, Budget(1e9)).value(), problem);
        checkCloseTo(exact, countBySampling(problem, weights, Budget(2e7), random), problem);
    }
}

}  // namespace
}  // namespace battleship

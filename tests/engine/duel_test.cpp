#include "engine/duel/duel.hpp"

#include <set>

#include <doctest/doctest.h>

#include "engine/rules/placement.hpp"
#include "engine/rules/random_fleet.hpp"
#include "tests/support/random_rules.hpp"
#include "tests/support/shipped.hpp"

namespace battleship {
namespace {

Setup setupOf(const SharedRules& rules, Mode mode, const Level& level, Seed seed) {
    return {rules, seatsFor(mode, {level, level}), seed};
}

Duel playedOut(const Setup& setup) {
    Duel duel(setup);
    // Every turn closes at least one cell, so a match that runs longer is stuck.
    for (int turn = 0; turn < 2 * setup.rules->grid.area() && !duel.winner(); ++turn) {
        REQUIRE(duel.fire(duel.shotRequest().value().think()));
    }
    return duel;
}

void checkFairlyWon(const Duel& duel) {
    REQUIRE(duel.phase() == Phase::Over);
    const Side winner = duel.winner().value();
    CHECK(duel.seenBy(winner).afloat().empty());
    CHECK_FALSE(duel.seenBy(opponent(winner)).afloat().empty());
    CHECK_FALSE(duel.shotRequest());
}

Fleet anyFleet(const Rules& rules, Seed seed) {
    Random random(seed);
    return randomFleet(rules, Side::Blue, random);
}

/// A person in Blue's seat who has deployed this fleet.
Duel against(const Level& level, const SharedRules& rules, const Fleet& fleet, Seed seed) {
    Duel duel(setupOf(rules, Mode::PlayerVsComputer, level, seed));
    REQUIRE_FALSE(duel.deploy(fleet));
    return duel;
}

std::vector<Cell> firstOpenCells(const Duel& duel) {
    std::vector<Cell> cells = duel.seenBy(duel.turn()).open().cells();
    cells.resize(duel.shotsDue());
    return cells;
}

/// Plays both on for as long as Red has had the same answers in each. Gives Red's shot count.
std::size_t playWhileAlike(Duel one, Duel other) {
    while (!one.winner() && one.seenBy(Side::Red) == other.seenBy(Side::Red)) {
        const auto request = one.shotRequest();
        const std::vector<Cell> cells = request ? request->think() : firstOpenCells(one);
        if (request) REQUIRE(other.shotRequest().value().think() == cells);
        REQUIRE(one.fire(cells));
        REQUIRE(other.fire(cells));
    }
    return one.seenBy(Side::Red).shots().size();
}

/// The same fleet with its last ship somewhere else.
Fleet withLastShipMoved(Fleet fleet, const Rules& rules, Random& random) {
    const Berth old = fleet.back().berth;
    const std::vector<Berth> berths = allBerths(rules.grid, old.length);
    while (fleet.back().berth == old || checkFleet(rules, Side::Blue, fleet)) {
        fleet.back().berth = random.pick(berths);
    }
    return fleet;
}

TEST_CASE("Every match ends, under every shipped rule set and at every level") {
    for (const SharedRules& rules : shippedConfig().ruleSets) {
        for (const Level& level : shippedConfig().levels) {
            for (Seed seed = 0; seed < 5; ++seed) {
                INFO(rules->id, " ", level.id, " ", seed);
                checkFairlyWon(playedOut(setupOf(rules, Mode::ComputerVsComputer, level, seed)));
            }
        }
    }
}

TEST_CASE("Random rule sets play to an end at every level") {
    for (Seed seed = 0; seed < 30; ++seed) {
        Random random(seed);
        const SharedRules rules = randomPlayableRules(random);
        for (const Level& level : shippedConfig().levels) {
            INFO(level.id, " ", seed);
            checkFairlyWon(playedOut(setupOf(rules, Mode::ComputerVsComputer, level, seed)));
        }
    }
}

TEST_CASE("A refused command changes nothing") {
    Random random(5);
    for (const SharedRules& rules : shippedConfig().ruleSets) {
        Match match(rules, Side::Blue);
        int refusals = 0;
        while (!match.winner()) {
            const Match before = match;
            const Side side = random.pick(bothSides);
            std::vector<Cell> cells(random.between(0, match.shotsDue() + 1));
            for (Cell& cell : cells) cell = {random.between(-1, 10), random.between(-1, 10)};
            const bool deploys = random.below(match.phase() == Phase::Battle ? 500 : 2) == 0;
            const bool refused = deploys
                                     ? match.deploy(side, anyFleet(*rules, refusals)).has_value()
                                     : !match.fire(side, cells);
            REQUIRE((match == before) == refused);
            if (refused) ++refusals;
            if (match.phase() == Phase::Battle && random.below(8) == 0) {
                cells = match.seenBy(match.turn()).open().cells();
                REQUIRE(match.fire(match.turn(), std::span(cells).first(match.shotsDue())));
            }
        }
        CHECK(refusals > 0);
    }
}

TEST_CASE("One seed gives one match") {
    for (const SharedRules& rules : shippedConfig().ruleSets) {
        const Setup setup = setupOf(rules, Mode::ComputerVsComputer, shippedLevel("captain"), 6);
        const Duel first = playedOut(setup);
        const Duel again = playedOut(setup);
        for (const Side side : bothSides) CHECK(first.seenBy(side) == again.seenBy(side));
        CHECK(first.seenBy(Side::Blue) != playedOut(setup.rematch()).seenBy(Side::Blue));
    }
}

TEST_CASE("The generator is SplitMix64 on every platform") {
    Random random(0);
    CHECK(random.next() == 0xE220A8397B1DCDAF);
    CHECK(random.next() == 0x6E789E6AA1B965F4);
}

TEST_CASE("Two hidden fleets with the same answers so far get the same next shot") {
    Random random(7);
    for (const SharedRules& rules : shippedConfig().ruleSets) {
        for (const Level& level : shippedConfig().levels) {
            INFO(rules->id, " ", level.id);
            std::size_t shotsCompared = 0;
            for (Seed seed = 0; seed < 6; ++seed) {
                const Fleet fleet = anyFleet(*rules, random.next());
                const Fleet other = seed % 2 == 0 ? withLastShipMoved(fleet, *rules, random)
                                                  : anyFleet(*rules, random.next());
                shotsCompared += playWhileAlike(against(level, rules, fleet, seed),
                                                against(level, rules, other, seed));
            }
            CHECK(shotsCompared >= 10);
        }
    }
}

TEST_CASE("Blue opens under pacific, and a coin is tossed under the other rule sets") {
    for (const SharedRules& rules : shippedConfig().ruleSets) {
        std::set<Side> openers;
        for (Seed seed = 0; seed < 12; ++seed) {
            openers.insert(Duel(setupOf(rules, Mode::ComputerVsComputer, {}, seed)).turn());
        }
        CHECK(openers.contains(Side::Blue));
        CHECK(openers.contains(Side::Red) == (rules->id != "pacific"));
    }
}

TEST_CASE("A fleet is on show only when no person is hunting it") {
    const SharedRules rules = shippedRules("pacific");
    for (const Mode mode :
         {Mode::PlayerVsComputer, Mode::PlayerVsPlayer, Mode::ComputerVsComputer}) {
        Duel duel(setupOf(rules, mode, {}, 8));
        CHECK(duel.setup().mode() == mode);
        while (duel.phase() == Phase::Deployment) {
            for (const Side side : bothSides) CHECK_FALSE(duel.fleetOnShow(side));
            REQUIRE_FALSE(duel.deploy(anyFleet(*rules, 9)));
        }
        CHECK(duel.fleetOnShow(Side::Blue).has_value() == (mode != Mode::PlayerVsPlayer));
        CHECK(duel.fleetOnShow(Side::Red).has_value() == (mode == Mode::ComputerVsComputer));
        REQUIRE_FALSE(duel.surrender(Side::Blue));
        for (const Side side : bothSides) CHECK(duel.fleetOnShow(side));
    }
}

TEST_CASE("Rematch") {
    const Duel over = playedOut(
        setupOf(shippedRules("pacific"), Mode::ComputerVsComputer, shippedLevel("expert"), 10));
    const Duel rematch(over.setup().rematch());
    CHECK(rematch.shotRequest().value().seen.shots().empty());
    for (const Side side : bothSides) {
        CHECK(rematch.seenBy(side).shots().empty());
        CHECK(rematch.fleetOnShow(side) != over.fleetOnShow(side));
    }
}

TEST_CASE("Beginner is chosen, and Beginner is what plays") {
    const PerSide<Level> levels{shippedLevel("captain"), shippedLevel("beginner")};
    Duel duel({shippedRules("classic"), seatsFor(Mode::ComputerVsComputer, levels), 11});
    for (int turn = 0; turn < 2; ++turn) {
        const ShotRequest request = duel.shotRequest().value();
        CHECK(request.think() ==
              Shooter(levels[duel.turn()], duel.setup().rules, opponent(duel.turn()))
                  .choose(request.seen, request.count, request.seed));
        REQUIRE(duel.fire(request.think()));
    }
}

}  // namespace
}  // namespace battleship

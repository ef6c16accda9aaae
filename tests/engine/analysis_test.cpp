#include <atomic>
#include <limits>

#include <doctest/doctest.h>

#include "engine/ai/intent.hpp"
#include "engine/analysis/debrief.hpp"
#include "engine/analysis/every_core.hpp"
#include "engine/analysis/forecast.hpp"
#include "engine/analysis/stand_in.hpp"
#include "tests/support/matches.hpp"
#include "tests/support/random_rules.hpp"
#include "tests/support/shipped.hpp"

namespace battleship {
namespace {

TEST_CASE("The debrief weighs each shot against the best on offer") {
    const SharedRules rules = shared(withShips(
        {.grid = {6, 6}, .turn = TurnRule::AgainAfterHit, .first = FirstMove::Blue}, {6}));
    Session session = battleOn({"aaaaaa"}, rules);
    // Blue hits A1, wastes a shot on F6, and after Red's miss finishes the row.
    fire(session, "A1 F6 E5 B1 C1 D1 E1 F1");

    const Debrief blue = debriefOf(session.record()).blue;
    CHECK(blue.shots[0].chance() == doctest::Approx(1.0 / 6));
    CHECK(blue.shots[1].chance() == 0);
    CHECK(blue.shots[1].bestChance() == 0.5);
    CHECK(blue.costliest() == std::vector<std::size_t>{1});
    CHECK(blue.luck() == doctest::Approx(6 - (1.0 / 6 + 0.5 + 4)));
    CHECK(blue.skill() == 90);
}

TEST_CASE("The debrief weighs a weapon against the best aim that it had") {
    Session session = battleOn(fiveRows, shared(armedToTheTeeth()));
    use(session, "broadside", "A1");
    use(session, "sonar", "E5");
    const PerSide<Debrief> debriefs = debriefOf(session.record());

    const JudgedShot& inTheCorner = debriefs.blue.shots.at(0);
    CHECK(inTheCorner.chance() < 0.4);
    CHECK(setOf("E5 F5 E6 F6").contains(inTheCorner.best));
    CHECK(debriefs.blue.cellsFiredAt() == 4);
    CHECK(debriefs.blue.hits() == 4);
    CHECK(debriefs.blue.expectedHits() == doctest::Approx(0.08 + 2 * 0.115 + 0.143).epsilon(0.02));
    CHECK(debriefs.red.cellsFiredAt() == 0);
    CHECK(debriefs.red.luck() == 0);
}

TEST_CASE("The forecast follows the match") {
    const Record uneven = playedOn(
        between(shippedLevel("captain"), shippedLevel("beginner"), shippedRules("classic"), 1));
    CHECK(blueWinChance(uneven, 0) > 0.9);
    CHECK(blueWinChance(uneven, uneven.turns()) == 1);
    const Record even = playedOn(
        between(shippedLevel("expert"), shippedLevel("expert"), shippedRules("salvo"), 2), 0);
    CHECK(blueWinChance(even, 0) == doctest::Approx(0.5).epsilon(0.15));

    Rules unarmedRed = *shippedRules("task-force");
    unarmedRed.weapons.red.clear();
    const Level& captain = shippedLevel("captain");
    CHECK(blueWinChance(playedOn(between(captain, captain, shared(unarmedRed), 3), 0), 0) > 0.75);
}

TEST_CASE("Admiral's stand-in plays legally under any rules, and far better than Expert") {
    Random random(1);
    int wins = 0;
    for (int game = 0; game < 200; ++game) {
        const bool hasRandomRules = game % 2 == 0;
        const SharedRules rules =
            hasRandomRules ? randomPlayableRules(random) : random.pick(shippedConfig().ruleSets);
        const Record start =
            between(shippedLevel("admiral"), shippedLevel("expert"), rules, random.next());
        Session session(start, seatsOf(start, [&](Side side) {
                            return standInFor(start.setup, side, random);
                        }));
        REQUIRE(session.run());
        wins += !hasRandomRules && session.record().winner() == Side::Blue ? 1 : 0;
    }
    CHECK(wins > 70);
}

TEST_CASE("Work on every core does each job once, and stops when it is told to") {
    std::vector<int> runs(500);
    runOnEveryCore(runs.size(), [&](std::size_t job) { ++runs[job]; });
    CHECK(std::ranges::count(runs, 1) == 500);

    std::atomic<bool> isStopped = false;
    std::atomic<std::size_t> done = 0;
    runOnEveryCore(
        std::numeric_limits<std::size_t>::max() / 2, [&](std::size_t) { ++done; },
        [&](std::size_t count) {
            isStopped = count >= 10;
            return !isStopped;
        });
    CHECK(isStopped);
    CHECK(done >= 10);
}

TEST_CASE("A shot's intent is only what its level is capable of") {
    const Observation seen = seenAfter({"", "", ".aaaa", "", "......bb"}, "C3 D3");
    const auto kindAt = [&](const std::string& level, const std::string& cell) {
        return intentOf(shippedLevel(level), seen, cellAt(cell)).kind;
    };
    CHECK(kindAt("beginner", "E3") == Intent::Kind::AtRandom);
    CHECK(kindAt("intermediate", "E3") == Intent::Kind::SweepingRow);
    CHECK(kindAt("intermediate", "D4") == Intent::Kind::AtRandom);
    CHECK(kindAt("expert", "E3") == Intent::Kind::FollowingLine);
    CHECK(kindAt("expert", "D4") == Intent::Kind::Probing);
    CHECK(kindAt("expert", "J9") == Intent::Kind::Searching);
    CHECK(intentOf(shippedLevel("captain"), seen, cellAt("J9")).quarry == "Ship 2");
}

}  // namespace
}  // namespace battleship

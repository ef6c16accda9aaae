#include <set>

#include <doctest/doctest.h>

#include "engine/ai/hint.hpp"
#include "engine/ai/shooter.hpp"
#include "engine/ai/weapons/appraisal.hpp"
#include "engine/arena/arena.hpp"
#include "tests/support/every_fleet.hpp"
#include "tests/support/matches.hpp"
#include "tests/support/shipped.hpp"

namespace battleship {
namespace {

Allowance allowanceOf(const Rules& rules, int supply) {
    Allowance allowance{1, supply};
    for (const Weapon& weapon : rules.weapons.blue) allowance.weapons.push_back(&weapon);
    return allowance;
}

/// The weapons that Blue may choose, with "none" for a plain shot.
std::set<std::string> weaponsChosen(const Level& level, const Observation& seen, int supply,
                                    Seed tries) {
    const Shooter shooter(level, shared(seen.rules()), Side::Red);
    std::set<std::string> chosen;
    for (Seed seed = 0; seed < tries; ++seed) {
        const auto use = shooter.chooseWeapon(seen, allowanceOf(seen.rules(), supply), seed);
        chosen.insert(use ? use->weapon : "none");
    }
    return chosen;
}

Level withPatience(double patience) {
    Level level = shippedLevel("admiral");
    std::get<PlayTheOdds>(level.strategy).patience = patience;
    std::get<PlayTheOdds>(level.strategy).searchFleets = 0;
    return level;
}

TEST_CASE("beginner spends at random, on anything that it can afford") {
    const Observation seen(shared(armedToTheTeeth()), Side::Red);
    CHECK(weaponsChosen(shippedLevel("beginner"), seen, 5, 100) ==
          std::set<std::string>{"none", "sonar", "straddle", "torpedo"});
}

TEST_CASE("The middle levels search with weapons, and follow a hit or a contact with plain shots") {
    const Observation empty(shared(armedToTheTeeth()), Side::Red);
    Observation wounded = empty;
    wounded.add({cellAt("E5"), Outcome::Hit});
    Observation inContact = empty;
    inContact.addScan(setOf("A1 B1 A2 B2"), Echo::Contact);
    for (const char* id : {"intermediate", "expert", "captain"}) {
        const Level& level = shippedLevel(id);
        CHECK_FALSE(weaponsChosen(level, empty, 10, 10).contains("none"));
        for (const Observation& seen : {wounded, inContact})
            CHECK(weaponsChosen(level, seen, 10, 10) == std::set<std::string>{"none"});
        const Shooter shooter(level, shared(empty.rules()), Side::Red);
        for (Seed seed = 0; seed < 20; ++seed)
            CHECK(inContact.contactCells().contains(shooter.choose(inContact, 1, seed).at(0)));
    }
}

TEST_CASE("Admiral saves for a better buy, but not with a full store or with no patience") {
    Rules rules = armedToTheTeeth();
    rules.supply = {};
    const Observation frugal(shared(rules), Side::Red);
    CHECK(weaponsChosen(withPatience(1), frugal, 4, 1).contains("none"));
    CHECK_FALSE(weaponsChosen(withPatience(1), frugal, 10, 1).contains("none"));
    CHECK_FALSE(weaponsChosen(withPatience(0), frugal, 4, 1).contains("none"));
}

TEST_CASE("A weapon's expected hits are those of brute force") {
    Random random(1);
    Rules rules = withShips(armedToTheTeeth(), {3, 2, 2});
    rules.grid = {5, 4};
    rules.charts.red.land = setOf("B2");
    std::vector<Fleet> possible = everyFleet(rules);
    const Fleet truth = random.pick(possible);
    for (Observation seen(shared(rules), Side::Red); seen.afloat().size() > 1;) {
        const Prospect best =
            Appraisal::of(seen)->bestAimOf(*rules.findWeapon(Side::Blue, "air-strike")).value();
        double hits = 0;
        for (const Fleet& fleet : possible) hits += answerTo(best.use, fleet, seen).hits();
        CHECK(best.hits == doctest::Approx(hits / static_cast<double>(possible.size())));
        narrowDown(possible, truth, seen, random);
    }
}

TEST_CASE("A hint aims the weapon in the hand, and otherwise names one only if it is worth it") {
    Observation seen(shared(armedToTheTeeth()), Side::Red);
    for (const Cell cell : cellsAt("E4 E6")) seen.add({cell, Outcome::Miss});
    seen.add({cellAt("E5"), Outcome::Hit});
    const Rules& rules = seen.rules();
    CHECK_FALSE(hintFor(seen, allowanceOf(rules, 0), {}).weapon);
    const Hint hint =
        hintFor(seen, allowanceOf(rules, 10), {}, rules.findWeapon(Side::Blue, "straddle"));
    CHECK(hint.weapon.value().at.y == 4);
    CHECK(hint.weapon->direction == Direction::Right);
}

TEST_CASE("Under Task Force each level beats the one below, and the arena counts the weapons") {
    const SharedRules rules = shippedRules("task-force");
    std::vector<Level> levels = shippedConfig().levels;
    std::erase_if(levels, [](const Level& level) { return level.metInCampaign; });
    levels.back() = withPatience(1);
    for (std::size_t upper = 1; upper < levels.size(); ++upper) {
        const auto [better, worse] = runArena({rules,
                                               {levels[upper], levels[upper - 1]},
                                               *hiderNamed("uniform", rules),
                                               OpponentKind::Computer,
                                               100,
                                               1,
                                               1});
        INFO(levels[upper].id);
        CHECK(better.wins > 55);
        CHECK(better.meanTurns < worse.meanTurns);
        CHECK(better.meanTurns < better.meanShots);
        CHECK_FALSE(better.weaponUses.empty());
    }
}

}  // namespace
}  // namespace battleship

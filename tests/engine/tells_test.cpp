#include <doctest/doctest.h>

#include "engine/ai/shooter.hpp"
#include "engine/ai/tell_reader.hpp"
#include "engine/rules/placement.hpp"
#include "tests/support/matches.hpp"
#include "tests/support/random_rules.hpp"
#include "tests/support/shipped.hpp"

namespace battleship {
namespace {

TEST_CASE("Any tell gives a legal fleet under any rules, which the tell's reader can sink") {
    Random random(5);
    for (int trial = 0; trial < 90; ++trial) {
        const SharedRules rules =
            Record::of({randomPlayableRules(random), {}, random.next()}).setup.rules;
        const Tell tell{static_cast<Leaning>(trial % 9)};
        const Fleet fleet = fleetWith(tell, *rules, Side::Red, random);
        REQUIRE(checkFleet(*rules, Side::Red, fleet));
        if (trial >= 9) continue;
        Observation seen(rules, Side::Red);
        while (!seen.afloat().empty()) {
            const Cell cell = likeliestGiven(tell, seen, random);
            REQUIRE(seen.checkAim(cell));
            seen.add(answerAt(cell, fleet, seen));
        }
    }
}

TEST_CASE("A commander who favours some waters aims both shots and weapons there") {
    const SharedRules rules = shared(armedToTheTeeth());
    const Level level{
        .strategy = HuntAndTarget{.searches = Leaning::North, .savesFor = WeaponChoice::Dearest}};
    const Shooter shooter(level, rules, Side::Red);
    const Observation seen(rules, Side::Red);
    const Allowance allowance = Referee(rules, Side::Blue).allowance();
    int shots = 0;
    int weapons = 0;
    for (Seed seed = 0; seed < 200; ++seed) {
        shots += shooter.choose(seen, 1, seed).at(0).y < 5 ? 1 : 0;
        weapons += shooter.chooseWeapon(seen, allowance, seed).value().at.y < 5 ? 1 : 0;
    }
    CHECK(shots > 150);
    CHECK(weapons > 150);
}

TEST_CASE("Each tell is what its words say") {
    Rules rules = *shippedRules("classic");
    rules.charts.red.land = setOf("E5 F5 E6 F6 A1 B1");
    const auto kept = [&](Leaning leaning, const Berth& berth, const std::string& flagship = "") {
        return !berthsKeepingTo(leaning, {berth}, rules, Side::Red, setOf(flagship)).empty();
    };
    const auto across = [](const std::string& cell) {
        return Berth{cellAt(cell), Axis::Across, 3};
    };
    const auto down = [](const std::string& cell) { return Berth{cellAt(cell), Axis::Down, 3}; };
    CHECK((kept(Leaning::Rim, down("J4")) && !kept(Leaning::Rim, across("H4"))));
    CHECK((kept(Leaning::Middle, across("C3")) && !kept(Leaning::Middle, across("B3"))));
    CHECK((kept(Leaning::North, down("C3")) && !kept(Leaning::North, down("C4"))));
    CHECK((kept(Leaning::South, down("C6")) && !kept(Leaning::South, down("C5"))));
    CHECK((kept(Leaning::West, across("C3")) && !kept(Leaning::West, across("D3"))));
    CHECK((kept(Leaning::East, across("F3")) && !kept(Leaning::East, across("E3"))));
    CHECK((kept(Leaning::NearLand, across("E4")) && !kept(Leaning::NearLand, down("E2"))));
    CHECK((kept(Leaning::Column, down("C7")) && !kept(Leaning::Column, across("C7"))));
    CHECK((kept(Leaning::Column, down("C7"), "A3 A4") &&
           !kept(Leaning::Column, down("D7"), "A3 A4")));
    CHECK((kept(Leaning::Escorts, down("B3"), "A3 A4") &&
           !kept(Leaning::Escorts, down("C3"), "A3 A4")));
}

}  // namespace
}  // namespace battleship

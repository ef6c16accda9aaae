#include <doctest/doctest.h>

#include "engine/rules/tally.hpp"
#include "tests/support/missions.hpp"

namespace battleship {
namespace {

/// Both fleets lie along the top five rows, and Blue fires first.
Session battleFor(const Objective& objective, const std::vector<Objective>& extras = {},
                  TurnRule turn = TurnRule::OneShot) {
    Rules rules = armedToTheTeeth();
    rules.turn = turn;
    rules.scenario = {objective, extras};
    return battleOn(fiveRows, shared(rules));
}

constexpr Ending wonByObjective{Side::Blue, Ending::Cause::Objective};
constexpr Ending lostByObjective{Side::Red, Ending::Cause::Objective};

TEST_CASE("Sinking the named ship wins at once, even in the last turn allowed") {
    Session session = battleFor({.sink = "Destroyer", .within = 2});
    CHECK_FALSE(fire(session, "A5 J10").ending());
    CHECK(fire(session, "B5").ending() == wonByObjective);
}

TEST_CASE("Time runs out with Blue's last turn, and a scan or a hit that earns a shot uses none") {
    Session session = battleFor({.within = 2}, {}, TurnRule::AgainAfterHit);
    use(session, "sonar", "H8");
    CHECK_FALSE(fire(session, "A1 B1 J1 J1 C1").ending());
    CHECK(fire(session, "J2").ending() == lostByObjective);
}

TEST_CASE("Holding out is won only once Red has had its last turn") {
    Session session = battleFor({.last = 2});
    CHECK_FALSE(fire(session, "J1 J1 J2").ending());
    CHECK(fire(session, "A1").ending() == wonByObjective);
}

TEST_CASE("A mission is lost with its ward, with one ship too many, or with a forbidden weapon") {
    for (const Objective& objective :
         {Objective{.protect = "Destroyer"}, Objective{.loseAtMost = 0},
          Objective{.last = 2, .protect = "Destroyer"}}) {
        Session session = battleFor(objective);
        CHECK_FALSE(fire(session, "J1 A5 J2").ending());
        CHECK(fire(session, "B5").ending() == lostByObjective);
    }
    Session spared = battleFor({.protect = "Carrier", .loseAtMost = 1});
    CHECK_FALSE(fire(spared, "J1 A5 J2 B5").ending());
    Session armed = battleFor({.noWeapon = true});
    CHECK(use(armed, "sonar", "H8").ending() == lostByObjective);
}

TEST_CASE("A forbidden weapon loses the mission even as it sinks the last ship") {
    Rules rules = armedToTheTeeth();
    rules.turn = TurnRule::AgainAfterHit;
    rules.scenario = {{.noWeapon = true}};
    Session session = battleOn(fiveRows, shared(rules));
    fire(session, "A1 B1 C1 D1 E1 A2 B2 C2 D2 A3 B3 C3 A4 B4 C4 A5");
    CHECK(use(session, "broadside", "B5").ending() == lostByObjective);
}

TEST_CASE("Each extra objective is a star of its own, and a defeat earns none") {
    const auto starsFor = [](const std::vector<Objective>& extras, bool withWeapon) {
        Session session = battleFor({.sink = "Destroyer"}, extras);
        if (withWeapon) use(session, "sonar", "H8");
        fire(session, "A5 J1 B5");
        return starsEarnedIn(session.record()).to_string();
    };
    CHECK(starsFor({{.within = 2}, {.noWeapon = true}}, false) == "111");
    CHECK(starsFor({{.within = 2}, {.noWeapon = true}}, true) == "011");
    CHECK(starsFor({{.within = 1}, {.loseAtMost = 0}}, false) == "101");
    CHECK(starsFor({{.sink = "Carrier"}, {.protect = "Carrier"}}, false) == "101");
    CHECK(starsFor({{.sinkAll = true}, {.sink = "Destroyer"}}, false) == "101");

    Session late = battleFor({.within = 1}, {{.noWeapon = true}, {.loseAtMost = 0}});
    fire(late, "J1");
    CHECK(starsEarnedIn(late.record()).none());
}

TEST_CASE("A star for speed is seen to be gone as soon as it cannot be had") {
    const Objective quick{.within = 1};
    Session session = battleFor({}, {quick});
    CHECK(stateOfExtra(quick, session.referee().progress(), {}) == ObjectiveState::Open);
    fire(session, "J1");
    CHECK(stateOfExtra(quick, session.referee().progress(), {}) == ObjectiveState::Failed);
}

TEST_CASE(
    "A scouts' report is true, is new each time, and is not counted as the player's shooting") {
    const Mission& mission = shippedMission("sisters");
    const Scouting& asked = mission.rules->scenario.scouting;
    ScoutReport last;
    for (Seed seed = 0; seed < 50; ++seed) {
        const Record record = Record::of(setupOf(mission, seed));
        const Observation seen(record.setup.rules, Side::Red);
        CHECK(audit(record.setup.rules, {}, Side::Red, record.fleets.red));
        CHECK(seen.hits().size() == asked.hits.size());
        CHECK(seen.shots().size() == asked.hits.size() + asked.misses);
        CHECK(seen.contacts().size() == asked.contacts.size());
        CHECK(tally(seen).shots == 0);
        CHECK(Observation(record.setup.rules, Side::Blue).answerCount() == 0);
        CHECK((std::exchange(last, seen.rules().scenario.report) != last));
    }
    const Record one = Record::of(setupOf(mission, 1));
    CHECK_FALSE(audit(one.setup.rules, {}, Side::Red, Record::of(setupOf(mission, 2)).fleets.red));
}

TEST_CASE("One seed gives one scouts' report under every compiler") {
    std::string corners;
    for (Seed seed = 0; seed < 6; ++seed) {
        const Record record = Record::of(setupOf(shippedMission("sisters"), seed));
        for (const CellSet& contact : record.setup.rules->scenario.report.contacts)
            corners += cellName(contact.first()) + ' ';
    }
    CHECK(corners == "A12 G7 F7 F2 A8 G9 J5 B5 J9 B10 F3 F8 ");
}

}  // namespace
}  // namespace battleship

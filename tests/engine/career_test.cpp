#include <doctest/doctest.h>

#include "engine/campaign/daily_hunt.hpp"
#include "engine/career/service_record.hpp"
#include "tests/support/missions.hpp"

namespace battleship {
namespace {

/// A player whose every match is entered twice, which must make no difference.
struct Career {
    Earnings enter(const Record& record) {
        Earnings earnings = service.add(record, shippedConfig().campaign);
        const ServiceRecord once = service;
        service.add(record, shippedConfig().campaign);
        CHECK((service == once));
        return earnings;
    }
    Setup against(const std::string& level, const std::string& rules = "classic") {
        return {shippedRules(rules), {.red = {shippedLevel(level)}}, ++matches};
    }
    Earnings beat(const std::string& level, int wasted = 0) {
        return enter(wonByBlue(against(level, "pacific"), wasted));
    }
    Earnings loseTo(const std::string& level) {
        return enter(givenUpByBlue(against(level, "pacific")));
    }
    bool holds(const std::string& medal) const { return service.medals.contains(medal); }

    ServiceRecord service;
    Seed matches = 0;
};

TEST_CASE("Each opponent leads only so high, and a defeat costs most against the weakest") {
    Career career;
    for (const auto& [level, highest] : {std::pair{"beginner", 1},
                                         {"intermediate", 3},
                                         {"expert", 5},
                                         {"captain", 7},
                                         {"admiral", topRank}}) {
        for (int wins = 0; wins < 12; ++wins) career.beat(level);
        CHECK(career.service.rank() == highest);
    }
    CHECK(std::ssize(career.service.recent) == ServiceRecord::mostRecent);
    const int top = career.service.merit;
    CHECK(career.beat("beginner").merit == top);
    CHECK(career.loseTo("admiral").merit == top - 5);
    CHECK(career.loseTo("beginner").merit == top - 30);
    CHECK(Career().loseTo("expert").merit == 0);
}

TEST_CASE("The campaign's commanders stand between Intermediate and Expert") {
    for (const Level& level : shippedConfig().levels) {
        if (!level.metInCampaign) continue;
        CHECK(strengthOf(level) > strengthOf(shippedLevel("intermediate")));
        CHECK(strengthOf(level) < strengthOf(shippedLevel("expert")));
    }
}

TEST_CASE("A win with a hint or a chosen seed earns no merit, medal or best game") {
    for (const bool hinted : {false, true}) {
        Career career;
        Record record = wonByBlue(career.against("expert"));
        record.hinted = hinted;
        record.setup.seedChosen = !hinted;
        CHECK(record.setup.rematch().seedChosen == !hinted);
        CHECK(career.enter(record).merit == 0);
        CHECK(career.service.medals.empty());
        CHECK(career.service.opponents.at(0).wins == 1);
        CHECK(career.service.opponents.at(0).bestGame == 0);
    }
}

TEST_CASE("A personal best is one that betters an earlier win") {
    Career career;
    CHECK(career.beat("beginner", 5).formerBest == 0);
    CHECK(career.beat("beginner", 5).formerBest == 0);
    CHECK(career.beat("beginner", 4).formerBest == 22);
}

TEST_CASE("Stars add up over tries, only new ones earn merit, and a lost mission costs nothing") {
    Career career;
    const Mission& first = shippedConfig().campaign.missions.front();
    const Earnings slow = career.enter(wonByBlue(setupOf(first, 1), 12));
    CHECK(slow.newStars == Stars("101"));
    CHECK(slow.merit == 10);
    const ServiceRecord before = career.service;
    career.enter(givenUpByBlue(setupOf(first, 2)));
    CHECK((career.service == before));
    CHECK(career.enter(wonByBlue(setupOf(first, 3))).newStars == Stars("010"));
    CHECK(career.service.merit == 15);
    CHECK(career.service.opponents.empty());
}

TEST_CASE("Medals for one match go to the deeds that they name") {
    Career flawless;
    flawless.beat("admiral");
    for (const char* medal : {"first-victory", "full-muster", "dead-reckoning", "hot-streak",
                              "marksman", "giant-killer"})
        CHECK_MESSAGE(flawless.holds(medal), medal);
    CHECK(flawless.service.medals.size() == 6);
    CHECK(flawless.beat("admiral").medals.empty());

    Career slow;
    slow.enter(wonByBlue(slow.against("beginner"), 20));
    for (const char* medal :
         {"full-muster", "dead-reckoning", "marksman", "giant-killer", "old-school"})
        CHECK_MESSAGE(!slow.holds(medal), medal);
    slow.enter(wonByBlue(slow.against("expert", "task-force")));
    CHECK(slow.holds("old-school"));
}

TEST_CASE("Medals for weapons and for a narrow win go to the deeds that they name") {
    const auto medalsFor = [](const Session& session) {
        Record record = session.record();
        record.setup.seats.red.computer = shippedLevel("expert");
        return ServiceRecord().add(record, {}).medals;
    };

    Session armed = battleOn(fiveRows, shared(armedToTheTeeth()));
    use(armed, "sonar", "B5");
    fire(armed, "B5 J1");
    use(armed, "torpedo", "A5");
    fire(armed, "J2");
    use(armed, "straddle", "A2", Direction::Down);
    armed.person(Side::Blue)->surrender();
    armed.step().value();
    CHECK(medalsFor(armed) ==
          std::vector{Medal::TinFish, Medal::TwoBirds, Medal::GoodEars, Medal::DeadReckoning});

    Session astray = battleOn(fiveRows, shared(armedToTheTeeth()));
    use(astray, "sonar", "B5");
    fire(astray, "E1");
    astray.person(Side::Blue)->surrender();
    astray.step().value();
    CHECK(medalsFor(astray).empty());

    Session narrow = battleOn(fiveRows, shippedRules("pacific"));
    fire(narrow, "J1 A1 B1 C1 D1 E1 A2 B2 C2 D2 A3 B3 C3 A4 B4 C4 A5 J1");
    fire(narrow, "A5 B5 A1 B1 C1 D1 E1 A2 B2 C2 D2 A3 B3 C3 A4 B4 C4");
    CHECK(medalsFor(narrow) == std::vector{Medal::FirstVictory, Medal::SmallFry, Medal::ByAThread,
                                           Medal::HotStreak, Medal::Marksman, Medal::Comeback});
}

TEST_CASE("Medals over many matches wait for the last of them") {
    Career career;
    for (const char* level : {"expert", "captain", "beginner", "intermediate"}) career.beat(level);
    CHECK_FALSE((career.holds("winning-run") || career.holds("clean-sweep")));
    career.beat("admiral");
    CHECK((career.holds("winning-run") && career.holds("clean-sweep")));
    for (const char* rules : {"classic", "salvo", "sea-battle", "task-force", "sudden-death"}) {
        CHECK_FALSE(career.holds("grand-tour"));
        career.enter(wonByBlue(career.against("beginner", rules)));
    }
    CHECK(career.holds("grand-tour"));

    const std::vector<Mission>& missions = shippedConfig().campaign.missions;
    for (std::size_t place = 0; place < missions.size(); ++place) {
        CHECK(career.holds("lanes") == (place >= 4));
        CHECK(career.holds("chain") == (place >= 8));
        CHECK_FALSE((career.holds("ocean") || career.holds("constellation")));
        if (place + 1 == missions.size()) {
            for (const Mission& each : missions) career.service.campaign.stars[each.id()].set();
        }
        career.enter(wonByBlue(setupOf(missions[place], 100 + place)));
    }
    CHECK((career.holds("ocean") && career.holds("constellation")));
}

TEST_CASE("Only the first try at a hunt counts, and a week of them earns a medal") {
    Career career;
    const Day first = dayNamed("2027-03-01").value();
    for (int day = 0; day < 7; ++day) {
        Setup hunt = dailyHunt(first + std::chrono::days(day));
        hunt.hunt->par = day < 3 ? 5 : 60;
        career.enter(wonByBlue(hunt.rematch()));
        CHECK(career.service.hunts.on(hunt.hunt->day) == nullptr);
        career.enter(wonByBlue(hunt, 3));
        career.enter(wonByBlue(hunt));
        CHECK(career.service.hunts.on(hunt.hunt->day)->trace.starts_with("...x"));
        CHECK(career.holds("under-par") == (day >= 3));
        CHECK(career.holds("seven-bells") == (day == 6));
    }
    CHECK(career.service.merit == 0);
}

}  // namespace
}  // namespace battleship

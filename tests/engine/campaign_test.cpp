#include <set>

#include <doctest/doctest.h>

#include "engine/analysis/debrief.hpp"
#include "engine/campaign/calibration.hpp"
#include "engine/io/stored/player_files.hpp"
#include "tests/support/missions.hpp"
#include "tests/support/own_config.hpp"
#include "tests/support/text.hpp"

namespace battleship {
namespace {

const std::string ownMission = R"({"missions": {"own": {
    "name": "My Own", "commander": "expert", "at": {"x": 0.5, "y": 0.1}, "chapter": "lanes",
    "objective": {"sink": "Raider"}, "stars": [{"within": 9}, {"no_weapon": true}],
    "rules": {"fleet": [{"name": "Raider", "length": 3}],
              "blue": {"weapons": {"sonar": {"ship": "Raider"}}}}}}})";

TEST_CASE("Twelve missions are shipped, each with a tell, and weapons arrive one at a time") {
    const Campaign& campaign = shippedConfig().campaign;
    CHECK(campaign.missions.size() == 12);
    CHECK(campaign.chapters.size() == 3);
    std::set<std::string> weapons;
    for (const Mission& mission : campaign.missions) {
        INFO(mission.id());
        CHECK(setupOf(mission, 0).seats.red.computer->tell);
        CHECK(mission.rules->scenario.extras.size() == 2);
        CHECK_FALSE(mission.briefing.empty());
        const std::size_t before = weapons.size();
        for (const Weapon& weapon : mission.rules->weapons.blue) weapons.insert(weapon.id);
        CHECK(weapons.size() <= before + 1);
    }
    CHECK(weapons.size() == 5);
}

TEST_CASE("A win in each mission is enough to go on, and more stars give a choice") {
    const Campaign& campaign = shippedConfig().campaign;
    CampaignProgress progress;
    CHECK_FALSE(progress.isOpen(campaign.missions[1], campaign));
    for (const Mission& mission : campaign.missions) {
        CHECK(progress.nextIn(campaign) == &mission);
        CHECK(progress.isOpen(mission, campaign));
        progress.stars[mission.id()] = 1;
    }
    progress.stars = {{campaign.missions[0].id(), 0b111}};
    CHECK(progress.isOpen(campaign.missions[2], campaign));
    CHECK_FALSE(progress.isOpen(campaign.missions[3], campaign));
}

TEST_CASE("Every mission is saved, resumed and finished just as if it had not been left") {
    const ScratchFolder folder;
    for (const Mission& mission : shippedConfig().campaign.missions) {
        INFO(mission.id());
        Setup setup = setupOf(mission, 7);
        setup.seats.blue.computer = shippedLevel("expert");
        const Record whole = playedOn(Record::of(setup));
        Record part = whole;
        part.log.resize(3);
        part.setup.seats.blue = {};
        REQUIRE(saveRecord(folder.path() / "save.json", part));
        Record resumed = loadRecord(folder.path() / "save.json").value();
        CHECK((*resumed.setup.rules == *whole.setup.rules));
        resumed.setup.seats.blue = setup.seats.blue;
        CHECK((playedOn(resumed).log == whole.log));
    }
}

TEST_CASE("A mission's record keeps its objectives, and a false report is refused") {
    const ScratchFolder folder;
    const Record record = loadRecord(fixturePath("match-4-mission.json")).value();
    CHECK(record.ending() == Ending{Side::Blue, Ending::Cause::Objective});
    CHECK(starsEarnedIn(record).all());
    REQUIRE(saveRecord(folder.path() / "match.json", record));
    const std::string text = contentsOf(folder.path() / "match.json");
    CHECK(text == fixture("match-4-mission.json"));

    folder.write("match.json", withFirstReplaced(text, R"("hit": false)", R"("hit": true)"));
    const StoredFault fault = loadRecord(folder.path() / "match.json").error();
    CHECK(mentions(fault.message.english(), "red.fleet: impossible"));
}

TEST_CASE("The debrief credits a shot that follows the tell, and not one that ignores it") {
    const auto skillOf = [](const std::string& cell) {
        Session session(Record::of(setupOf(shippedMission("wolves"), 1)));
        Random random(1);
        session.person(Side::Blue)->deploy(randomFleet(*session.setup().rules, Side::Blue, random));
        session.run();
        fire(session, cell);
        return debriefOfSide(session.record(), Side::Blue).skill();
    };
    CHECK(skillOf("E1") > 85);
    CHECK(skillOf("E5") < 20);
}

TEST_CASE("A player may add a mission, change one or take one away") {
    const Campaign added = configWith("campaign.json", ownMission).campaign;
    CHECK(added.missions.at(4).id() == "own");
    CHECK(added.missions[4].rules->weapons.blue.at(0).cost == 3);
    CHECK(added.missions[4].rules->weapons.red.empty());

    const Campaign changed = configWith("campaign.json", R"({"missions": {"convoy": null,
        "wolves": {"weather": "storm", "rules": {"turn": "salvo"}}}})")
                                 .campaign;
    CHECK(changed.find("convoy") == nullptr);
    CHECK(changed.find("wolves")->weather == "storm");
    CHECK((changed.find("wolves")->rules->weapons == shippedMission("wolves").rules->weapons));
}

TEST_CASE("A faulty campaign file is refused whole, with its key and its cause") {
    const auto check = [](const std::string& original, const std::string& replacement,
                          const std::string& fault) {
        checkOnlyFault("campaign.json", withFirstReplaced(ownMission, original, replacement),
                       fault);
    };
    check(R"("sink": "Raider")", R"("sink": "Rader")",
          R"(missions.own.objective.sink: expected "Raider")");
    check(R"("expert")", R"("nobody")", "missions.own.commander: expected");
    check(R"("lanes")", R"("lane")", "missions.own.chapter: expected");
    check(R"({"within": 9}, )", "", "missions.own.stars: expected");
    check(R"({"within": 9})", "{}", "missions.own.stars[0]: expected something more");
    check(R"({"within": 9})", R"({"within": 9, "last": 9})", "missions.own.stars[0].within");
    check(R"("x": 0.5)", R"("x": 50)", "missions.own.at.x");
    check(R"("chapter": "lanes")", R"("scouting": {"hits": ["Boat"]})",
          "missions.own.scouting.hits");
    check(R"("length": 3)", R"("length": 11)", "missions.own.rules.fleet");
    checkOnlyFault(
        "campaign.json",
        R"({"missions": {"convoy": {"rules": {"blue": {"fleet": [{"name": "Destroyer", "length": 2}]}}}}})",
        "missions.convoy.objective.protect");
    CHECK(loadWith("campaign.json", withFirstReplaced(ownMission, "expert", "x"))
              .config.campaign.missions.size() == 12);
}

TEST_CASE("A player's own level stays as it was when the campaign has come to use its id") {
    const Level own =
        *configWith("ai.json", R"({"moray": {"strategy": "random"}})").findLevel("moray");
    CHECK((own == Level{.id = "moray", .name = "moray"}));
}

TEST_CASE("A measure depends on its seed and not on the threads, and every tell is worth knowing") {
    const Mission& mission = shippedMission("flagship");
    const auto measured = [&](int threads) {
        return measure(mission, shippedLevel(mission.commander),
                       {shippedLevel("expert"), 30, 4, threads});
    };
    const MissionMeasure alone = measured(1);
    CHECK(measured(3).starShares == alone.starShares);
    CHECK(measured(2).meanRounds == alone.meanRounds);
    // It has weapons, and earns the star for leaving them alone only by playing for it.
    CHECK(alone.starShares[2] > 0.1);
    for (const Mission& each : shippedConfig().campaign.missions) {
        const MeasurePlan plan{shippedLevel("beginner"), 40, 1, 2};
        Level commander = shippedLevel(each.commander);
        commander.strategy = RandomFire{};
        CHECK_MESSAGE(measure(each, commander, plan).tellSaves > 2, each.id());
    }
}

}  // namespace
}  // namespace battleship

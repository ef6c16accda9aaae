#include <set>

#include <doctest/doctest.h>

#include "tests/support/player.hpp"
#include "tests/support/two_players.hpp"

namespace battleship {
namespace {

Order lastOrderOf(const Player& player) {
    return player.savedMatch().log.back().order;
}

TEST_CASE("each weapon is chosen and aimed by mouse, with its own pictures and sound") {
    ArmedPlayers players;
    std::set<std::set<std::string>> looks;
    Side target = Side::Red;
    for (const auto& [weapon, cell, sound] : {std::tuple{"straddle", "H2", Sound::Straddle},
                                              {"torpedo", "A10", Sound::Torpedo},
                                              {"air-strike", "H5", Sound::AirStrike},
                                              {"broadside", "H5", Sound::Broadside},
                                              {"sonar", "C8", Sound::Sonar}}) {
        players.click(std::string("weapon-") + weapon);
        players.tap(players.target(cell, target));
        std::set<std::string> pictures;
        for (int frame = 0; frame < 20; ++frame) {
            players.wait(0.1F);
            for (const auto& picture : players.look().pictures) {
                if (picture.name.starts_with("effects/")) pictures.insert(picture.name);
            }
        }
        players.wait(5);
        CHECK(looks.insert(pictures).second);
        CHECK(lastOrderOf(players) == Order(WeaponUse{weapon, cellAt(cell)}));
        CHECK(players.speaker.count(sound) == 1);
        target = opponent(target);
    }
    CHECK(players.speaker.count(Sound::Gun) == 0);
    CHECK(players.sees("All clear there. Now fire your shot"));
}

TEST_CASE("weapons are chosen, turned, put away and fired by keys") {
    ArmedPlayers players;
    players.type("2");
    CHECK(players.sees("Strikes 3 cells at once."));
    players.press(Key::Escape);
    CHECK(players.at("Player 1 to fire"));
    CHECK_FALSE(players.sees("Aiming"));

    players.type("wwrh8");
    players.press(Key::Enter);
    players.settle();
    CHECK(lastOrderOf(players) == Order(WeaponUse{"straddle", cellAt("H8"), Direction::Down}));
    // The digit of a typed cell chooses no weapon.
    players.type("j1");
    players.press(Key::Enter);
    CHECK(lastOrderOf(players) == Order(Fire{cellsAt("J1")}));
    players.settle();
    // One that cannot be part of it does.
    players.type("e95");
    players.press(Key::Enter);
    CHECK(lastOrderOf(players) == Order(WeaponUse{"broadside", cellAt("E9")}));
}

TEST_CASE("a torpedo runs through the cell clicked, from the edge that it has been turned to") {
    ArmedPlayers players;
    players.click("weapon-torpedo");
    for (int turn = 0; turn < 3; ++turn)
        players.send(Input::Kind::RightClick, players.target("D7"));
    players.attack("D7");
    CHECK(lastOrderOf(players) == Order(WeaponUse{"torpedo", cellAt("D10"), Direction::Up}));
}

TEST_CASE("a torpedo comes from the far edge if land bars the near one") {
    Rules rules = armedToTheTeeth();
    rules.charts.red.land = setOf("C7");
    ArmedPlayers players(rules);
    players.click("weapon-torpedo");
    players.attack("H7");
    CHECK(lastOrderOf(players) == Order(WeaponUse{"torpedo", cellAt("J7"), Direction::Left}));
}

TEST_CASE("a weapon that is too dear, lost or aimed at nothing says why, and costs no turn") {
    Rules rules = armedToTheTeeth();
    rules.supply = {.start = 6, .secondStart = 9};
    rules.charts.red.land = setOf("A9 J9");
    ArmedPlayers players(rules);
    CHECK(players.sees("Needs 1 more"));
    players.click("weapon-broadside");
    CHECK(players.sees("Broadside costs 8 supply, and you have 7."));
    players.attack("J9");
    CHECK(players.sees("J9 is land."));
    players.click("weapon-torpedo");

    players.attack("C9");
    CHECK(players.sees("Land is in the way."));
    CHECK(players.savedMatch().log.empty());

    players.click("weapon-straddle");
    players.attack("A5");
    CHECK(players.sees("Destroyer sunk"));
    players.click("weapon-sonar");
    CHECK(players.sees("Sonar was lost with the Destroyer."));
    CHECK(players.speaker.count(Sound::Refusal) == 4);
}

TEST_CASE("no word gives anything away while a weapon is in the air") {
    const auto barDuring = [](const std::string& cell) {
        ArmedPlayers players;
        players.click("weapon-air-strike");
        players.tap(players.target(cell));
        players.wait(0.8F);
        std::vector<std::string> words;
        for (const auto& word : players.look().words) {
            if (!layout::Battle(stage, true).sight.contains(word.area.centre()))
                words.push_back(word.name);
        }
        return words;
    };
    CHECK(barDuring("B2") == barDuring("H8"));
}

TEST_CASE("under salvos a weapon says that it takes the place of them all") {
    Rules rules = armedToTheTeeth();
    rules.turn = TurnRule::Salvo;
    ArmedPlayers players(rules);
    players.click("weapon-straddle");
    CHECK(players.sees("It takes the place of your whole salvo"));
}

TEST_CASE("a hint takes up the weapon that it would use, and stars its aim") {
    ArmedPlayers players;
    players.click("hint");
    players.waitForAnalyst();
    const WeaponUse hinted = players.savedMatch().hint.value().weapon.value();
    SUBCASE("by mouse") {
        players.tap(players.find("icons/star"));
    }
    SUBCASE("by keys") {
        players.press(Key::Enter);
    }
    CHECK(lastOrderOf(players) == Order(hinted));
}

TEST_CASE("a Task Force match is saved, continued, finished, debriefed and replayed") {
    Player player({.seed = 4}, {.speed = instantSpeed, .level = "captain"});
    player.armed = true;
    player.clickEach("pvc rules-task-force start");
    CHECK(player.sees("Air strike"));
    player.deployAtRandom();
    const Rules rules = *player.savedMatch().setup.rules;
    player.clickEach("pause quit continue");
    CHECK(*player.savedMatch().setup.rules == rules);
    player.fightToTheEnd();
    REQUIRE(player.at("Defeat"));
    player.click("debrief");
    player.waitForAnalyst();
    player.choose("sides", 1, 2);
    CHECK(player.sees("Weapon"));
    player.clickEach("back replay");
    CHECK_NOTHROW(player.find("icons/supply"));
}

}  // namespace
}  // namespace battleship

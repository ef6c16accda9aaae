#include <doctest/doctest.h>

#include "engine/campaign/daily_hunt.hpp"
#include "tests/support/missions.hpp"
#include "tests/support/player.hpp"
#include "tests/support/text.hpp"

namespace battleship {
namespace {

const Settings atOnce{.speed = instantSpeed};

TEST_CASE("the first mission teaches as it is played, and its stars open the next") {
    Player player({.seed = 1}, atOnce);
    player.clickEach("campaign mission-wolves");
    CHECK(player.sees("Earn 1 more star"));
    player.click("start");
    REQUIRE(player.at("Campaign"));
    player.click("mission-two-raiders");
    CHECK(player.sees("GOONEY'S TELL Their ships tend to lie in the north"));
    player.click("start");
    CHECK(player.sees("Drag each ship"));
    player.deployAtRandom();
    CHECK(player.sees("Pick a cell there and fire"));
    CHECK(player.sees("10 left Win within 10 turns"));
    const std::vector<Cell> enemy = player.peekAtEnemy();
    player.fireAt({cellAt("H8")});
    CHECK(player.sees("9 left"));
    CHECK(player.sees("space your shots"));
    player.fireAt({enemy.front()});
    CHECK(player.sees("try the cells beside it"));

    player.clickEach("pause quit campaign");
    CHECK(player.sees("Resume"));
    player.click("start");
    player.winByPeeking();
    REQUIRE(player.at("Victory"));
    CHECK(player.speaker.count(Sound::Star) == 3);
    CHECK(player.sees("First Victory"));
    player.click("onward");
    CHECK(player.sees("3 of 36"));
    CHECK(player.sees("WOLVES BELOW"));
}

TEST_CASE("a commander can be picked for a plain match only once beaten") {
    Player player({.seed = 1}, atOnce);
    player.click("pvc");
    CHECK_FALSE(player.offers("red-moray"));
    player.clickEach("back campaign start shuffle confirm");
    player.winByPeeking();
    player.clickEach("onward start shuffle confirm");
    player.winByPeeking();
    CHECK(player.sees("Can now be picked"));
    player.clickEach("onward back pvc red-moray start");
    CHECK(player.sees("Against Moray"));
}

TEST_CASE("the pause recalls a tell only to a player who can use it") {
    const auto recallsTell = [](Mode mode, const std::string& rules) {
        Player player(
            {.seed = 1, .mode = mode},
            {.rules = rules, .level = "limpet", .redLevel = "limpet", .watchedRules = rules});
        if (mode == Mode::PlayerVsComputer) player.deployAtRandom();
        player.press(Key::Escape);
        REQUIRE(player.at("Paused"));
        return player.sees("alongside land");
    };
    CHECK(recallsTell(Mode::PlayerVsComputer, "task-force"));
    CHECK_FALSE(recallsTell(Mode::PlayerVsComputer, "classic"));
    CHECK_FALSE(recallsTell(Mode::ComputerVsComputer, "task-force"));
}

TEST_CASE("a mission that runs out of time says so, costs nothing, and hides anew") {
    Config config = shippedConfig();
    Rules rules = *config.campaign.missions[0].rules;
    rules.scenario.objective.within = 1;
    config.campaign.missions[0].rules = shared(rules);
    Player player({.seed = 1, .mission = rules.id}, atOnce, config);
    player.deployAtRandom();
    const std::vector<Cell> first = player.peekAtEnemy();
    player.fireAt({cellAt("H8")});
    player.wait(4);
    REQUIRE(player.at("Defeat"));
    CHECK(player.sees("Time has run out"));
    CHECK(player.sees("A lost mission costs nothing"));
    player.clickEach("rematch shuffle confirm");
    CHECK(player.peekAtEnemy() != first);
}

TEST_CASE("the daily hunt is resumed, counted once, and shared with no cell") {
    Player player({.seed = 1}, atOnce);
    player.clickEach("daily start");
    player.fireAt({player.peekAtEnemy().front()});
    CHECK(player.sees("Turns taken 1"));
    player.clickEach("pause quit daily");
    CHECK(player.sees("Resume"));
    player.click("start");
    player.winByPeeking();
    REQUIRE(player.at("All sunk"));
    CHECK(player.sees("A streak of 1 day"));
    player.click("copy");
    const std::string shared = player.clipboard;
    CHECK(shared.starts_with("Battleship daily hunt, 2026-09-30\n"));
    CHECK(mentions(shared, "under par\n🟧"));

    player.click("menu");
    CHECK(player.sees("Practise"));
    player.clickEach("start pause surrender yes");
    player.wait(3);
    player.clipboard.clear();
    player.clickEach("menu copy");
    CHECK(player.clipboard == shared);
}

TEST_CASE("at midnight the open calendar turns to the new day's hunt, which adds to the streak") {
    Player player({.seed = 1}, atOnce);
    player.clickEach("daily start");
    player.winByPeeking();
    player.click("menu");
    CHECK(player.sees("Practise"));
    player.today += std::chrono::days(1);
    player.wait();
    CHECK(player.sees("OCTOBER 2026"));
    player.click("start");
    player.winByPeeking();
    CHECK(player.sees("A streak of 2 days"));
}

TEST_CASE("a hunt seen ahead of its day does not count on the day, and a past one never does") {
    Player player;
    MatchKeeper& keeper = player.data.keeper;
    const Day day = dayNamed("2030-06-15").value();
    const std::chrono::days oneDay(1);
    CHECK(keeper.takeUpHunt(day - oneDay, day)->setup.hunt->practice);
    CHECK_FALSE(keeper.takeUpHunt(day, day)->setup.hunt->practice);
    CHECK(keeper.takeUpHunt(day + oneDay, day)->setup.hunt->practice);
    CHECK(keeper.takeUpHunt(day + oneDay, day + oneDay)->setup.hunt->practice);
}

}  // namespace
}  // namespace battleship

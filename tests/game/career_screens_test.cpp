#include <doctest/doctest.h>

#include "tests/support/player.hpp"

namespace battleship {
namespace {

TEST_CASE("a dossier shows the level, its commander, and how the player has fared against it") {
    Player player({.seed = 1}, {.speed = instantSpeed});
    player.clickEach("pvc red-captain");
    CHECK(player.sees("CAPTAIN Not yet met WEAVER"));
    player.clickEach("start shuffle confirm pause surrender yes");
    player.wait(3);
    player.clickEach("menu pvc");
    CHECK(player.sees("CAPTAIN Won 0, lost 1 WEAVER"));
    CHECK(player.sees("ADMIRAL Not yet met KRAKEN"));
}

TEST_CASE("the result tells of a promotion or a reduction, and of nothing otherwise") {
    Player player({.seed = 3}, {.speed = instantSpeed, .level = "beginner"});
    const auto surrender = [&] {
        player.clickEach("menu quick pause surrender yes");
        player.wait(3);
    };
    player.click("quick");
    player.winByPeeking();
    CHECK(player.sees("Ensign Promoted, with +10 merit"));
    CHECK(player.speaker.count(Sound::Promotion) == 1);
    CHECK(player.speaker.count(Sound::Medal) == 1);
    surrender();
    CHECK(player.sees("Cadet Demoted, with −10 merit"));
    surrender();
    REQUIRE(player.at("Defeat"));
    CHECK_FALSE(player.sees("Demoted"));
}

TEST_CASE("a win leads on to the next stronger opponent, with its skill and luck") {
    Player player({.seed = 1}, {.speed = instantSpeed, .level = "intermediate"});
    player.click("quick");
    player.winByPeeking();
    player.waitForAnalyst();
    CHECK(player.sees("Luck, in hits +"));
    player.click("next");
    CHECK(player.sees("Against Mako"));
    player.clickEach("menu service tabs");
    player.choose("tabs", 1, 2);
    CHECK(player.sees("Seven Bells Finish the daily hunt seven days running."));
}

TEST_CASE("what Admiral learns of the player persists, and Settings erases it") {
    Player player({.mode = Mode::PlayerVsComputer}, {.speed = instantSpeed, .level = "admiral"});
    player.deployAtRandom();
    CHECK(player.data.profile.habits().encounters.empty());
    player.fightToTheEnd();

    Player later({}, {}, shippedConfig(), player.home.path());
    CHECK(later.data.profile.habits().encounters.at(0).fleet == player.settings.lastFleet);
    later.click("pvc");
    CHECK(later.sees("Remembers where you hid"));
    later.clickEach("back settings");
    CHECK(later.sees("Erase what was learned in 1 game"));
    later.clickEach("erase yes");
    CHECK(later.data.profile.habits().encounters.empty());
}

}  // namespace
}  // namespace battleship

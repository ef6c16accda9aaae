#include <doctest/doctest.h>

#include "tests/support/player.hpp"

namespace battleship {
namespace {

TEST_CASE("only the vertical wheel turns a ship, and only once a gesture") {
    Player player({.mode = Mode::PlayerVsComputer});
    player.drag(player.find("Carrier"), player.berth("E5"));
    const auto turnsAfter = [&](const std::vector<int>& steps) {
        const int before = player.speaker.count(Sound::Place);
        for (const int notches : steps) {
            player.scroll(player.berth("E5"), notches);
            player.wait(0.1F);
        }
        player.wait();
        return player.speaker.count(Sound::Place) - before;
    };
    CHECK(turnsAfter({0, 0, 0}) == 0);
    CHECK(turnsAfter({0, 0, 1, 0, -1}) == 0);
    CHECK(turnsAfter(std::vector(12, 1)) == 1);
    CHECK(turnsAfter({-1}) == 1);
}

TEST_CASE("the click that brings the window forward does nothing else") {
    Player player({}, {.speed = instantSpeed});
    player.click("quick");
    const auto hasFired = [&] { return !player.sees("No shots fired yet."); };
    player.game.setFocused(false);
    player.wait(3);
    SUBCASE("reported after the focus") {
        player.game.setFocused(true);
        player.wait(0.05F);
        player.tap(player.target("E5"));
    }
    SUBCASE("reported before the focus, and doubled") {
        player.tap(player.target("E5"));
        player.game.setFocused(true);
        player.tap(player.target("E5"));
    }
    SUBCASE("with the focus given by the keyboard") {
        player.game.setFocused(true);
    }
    player.wait();
    CHECK_FALSE(hasFired());
    player.click(player.target("E5"));
    CHECK(hasFired());
}

TEST_CASE("a key in another alphabet is a command by its place, and text by its letter") {
    Player player({.mode = Mode::PlayerVsComputer});
    const auto press = [&](char32_t character, char32_t usKey) {
        player.game.handle(
            {.kind = Input::Kind::Character, .character = character, .usKey = usKey});
        player.wait();
    };
    press(U'ы', 's');
    player.click("save-formation");
    press(U'ь', 'm');
    CHECK(player.sees(" ь "));
    CHECK_FALSE(player.settings.muted);
}

}  // namespace

}  // namespace battleship

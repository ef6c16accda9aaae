#include <algorithm>

#include <doctest/doctest.h>

#include "tests/support/rogue.hpp"
#include "tests/support/two_windows.hpp"

namespace battleship {
namespace {

bool isEnabled(const Player& player, const std::string& id) {
    return std::ranges::any_of(player.game.scene().controls().widgets(), [&](const auto& widget) {
        return widget->id == id && widget->enabled();
    });
}

TEST_CASE("no socket is open until Play a friend is chosen, or after it is left") {
    Player player({.seed = 1});
    player.clickEach("quick pause quit");
    CHECK(player.network->socketsOpen() == 0);
    player.click("friend");
    CHECK(player.network->socketsOpen() == 1);
    player.click("back");
    hostAlone(player);
    player.clickEach("back back");
    CHECK(player.at("Menu"));
    CHECK(player.network->socketsOpen() == 0);
    CHECK(player.data.matches.savedMatches().value().size() == 1);
}

TEST_CASE(
    "a guest picks a battle from the list, is let in, and sees the rules before sitting down") {
    TwoWindows two;
    auto& [network, host, guest] = two;
    TwoWindows::goHosting(host);
    host.clickEach("rules-task-force start");
    guest.click("friend");
    guest.wait(1.5F);
    CHECK(guest.sees("Task Force rules"));
    host.game.takeAlert();
    guest.click("battle-0");
    CHECK(guest.sees("Waiting for the host to let you in."));
    CHECK(host.sees("PLAYER 2 ASKS TO JOIN"));
    CHECK(host.game.takeAlert());
    host.click("turn-away");
    CHECK(guest.sees("The host has turned you away."));
    guest.click("back");
    guest.wait(1.5F);
    guest.click("battle-0");
    host.click("let-in");
    CHECK(guest.sees("3 islands."));
    guest.click("start");
    guest.wait();
    CHECK(host.sees("DEPLOY THE BLUE FLEET"));
    CHECK(guest.sees("DEPLOY THE RED FLEET"));
}

TEST_CASE(
    "two windows play to a verified end with no hint and no sight of the other fleet, then once "
    "more") {
    TwoWindows two;
    auto& [network, host, guest] = two;
    two.meet();
    host.deployAtRandom();
    CHECK(host.sees("OSPREY IS DEPLOYING"));
    host.click(host.target("A1"));
    guest.deployAtRandom();
    host.type("?");
    CHECK(host.at("Your turn"));
    CHECK(guest.at("Waiting for Kestrel"));
    CHECK(host.sees("No shots fired yet."));
    CHECK_FALSE(host.offers("hint"));
    CHECK_FALSE(host.data.matches.savedMatches().value().front().record.hinted);
    CHECK((host.shipsAfloat(Side::Red).empty() && guest.shipsAfloat(Side::Blue).empty()));
    CHECK((host.shipsAfloat(Side::Blue).size() == 5 && guest.shipsAfloat(Side::Red).size() == 5));

    two.fight();
    CHECK(host.at("Victory") == guest.at("Defeat"));
    for (Player* player : {&host, &guest}) {
        CHECK(player->sees("VERIFIED"));
        player->clickEach("debrief back replay back");
        CHECK(player->data.matches.list(MatchStore::Shelf::Replays).size() == 1);
    }
    host.click("rematch");
    CHECK(guest.sees("Kestrel wants a rematch."));
    guest.click("rematch");
    guest.wait();
    two.deploy();
    CHECK(host.sees("1 win"));
    guest.clickEach("pause surrender yes");
    guest.wait(3);
    CHECK((host.at("Victory") && host.sees("VERIFIED")));
    guest.click("menu");
    CHECK(host.sees("Osprey has left."));
    CHECK_FALSE(isEnabled(host, "rematch"));
    host.click("menu");
    CHECK_FALSE(host.offers("continue"));
    CHECK_FALSE(guest.offers("continue"));
}

TEST_CASE(
    "behind the pause screen and Settings the link lives, shots are answered, and the turn is "
    "called") {
    TwoWindows two;
    auto& [network, host, guest] = two;
    two.meet();
    two.deploy();
    guest.clickEach("pause settings");
    host.wait(30);
    CHECK(guest.game.matchIsLive());
    CHECK_FALSE(host.sees("is lost"));
    guest.game.takeAlert();
    guest.speaker.played.clear();
    host.fireAt(CellSet::wholeOf({}).cells());
    CHECK(host.at("Waiting for Osprey"));
    CHECK(guest.game.takeAlert());
    CHECK(guest.speaker.count(Sound::Ping) == 1);
}

TEST_CASE("a lost link is shown until it is back, and Continue takes up a match that was left") {
    TwoWindows two;
    auto& [network, host, guest] = two;
    two.meet();
    two.deploy();
    network->silent = true;
    host.click(host.target("A1"));
    host.click(host.target("B1"));
    host.wait(8);
    CHECK(host.sees("The link to Osprey is lost."));
    host.clickEach("pause quit");
    network->silent = false;
    host.click("continue");
    host.wait(9);
    CHECK_FALSE(guest.sees("is lost"));
    CHECK(guest.data.matches.savedMatches().value().front().record.log.size() == 1);
    CHECK(guest.sees("Kestrel fires at A1."));
    guest.clickEach("pause quit");
    CHECK(host.sees("Osprey has left."));
}

TEST_CASE("chat goes by a ready phrase or by typing, reaches any screen, and can be muted") {
    TwoWindows two;
    auto& [network, host, guest] = two;
    two.meet();
    host.clickEach("chat phrase-0");
    CHECK(guest.sees("Kestrel says: Good luck!"));
    guest.wait(10);
    CHECK(guest.sees("Chat 1"));
    guest.click("chat");
    guest.click("back");
    CHECK_FALSE(guest.sees("Chat 1"));
    two.deploy();
    guest.type("t");
    guest.type("{0} it is");
    guest.press(Key::Enter);
    CHECK(host.sees("{0} it is"));
    CHECK_FALSE(host.sees("Chat 1"));
    host.clickEach("chat mute-chat back");
    guest.clickEach("chat phrase-3");
    CHECK_FALSE(host.sees("Ouch!"));
}

TEST_CASE("the window is resized while the screen of a match that was left fades out") {
    TwoWindows two;
    two.meet();
    two.guest.tap(two.guest.control("menu").centre());
    two.guest.resize({1400, 700});
    two.guest.wait();
    CHECK(two.guest.at("Menu"));
}

TEST_CASE("a bad invitation and a missing broker are refused on the form") {
    Player player;
    player.clipboard = "battleship://10.0.0.1:47474/abc";
    player.clickEach("friend paste start");
    CHECK(player.sees("The invitation is cut short"));
    player.choose("role", 1, 2);
    player.choose("route", 1, 2);
    player.click("start");
    CHECK(player.sees("None is set by default."));
    player.meanwhile = [] {};
    player.type("broker.example");
    player.clickEach("start copy");
    CHECK(player.clipboard.starts_with("battleship+mqtt://broker.example:1883/"));
    CHECK(player.settings.broker == "broker.example");
}

TEST_CASE("the ending names a lie, and shows a guest who never reveals as unproven") {
    for (const bool lies : {true, false}) {
        Player player({}, {.speed = instantSpeed});
        Rogue rogue(*player.network, hostAlone(player));
        rogue.reveals = lies;
        rogue.bend = [&](Answer& answer, const Order&) {
            if (lies && answer.hits() > 0) answer.shots.front() = {answer.shots.front().cell};
        };
        player.meanwhile = [&] { rogue.poll(); };
        player.wait(1);
        player.deployAtRandom();
        player.fireAt({rogue.fleet.front().berth.origin});
        player.wait(2);
        player.clickEach("pause surrender yes");
        player.wait(3);
        CHECK(player.at(lies ? "Victory" : "No result"));
        CHECK(player.sees(lies ? "Magpie lied at move 1, and hid a hit" : "UNPROVEN"));
        CHECK_FALSE(isEnabled(player, "rematch"));
        player.clickEach("debrief back replay");
        player.wait(5);
        CHECK(player.sees(lies ? "Lie caught" : "NO RESULT"));
    }
}

TEST_CASE(
    "nonsense from a guest closes the link with its cause, and the match waits under Continue") {
    Player player;
    Rogue rogue(*player.network, hostAlone(player));
    player.meanwhile = [&] { rogue.poll(); };
    player.wait(1);
    rogue.sendText("[]");
    player.wait();
    CHECK(player.at("The link is closed"));
    CHECK(player.sees("The other game sent nonsense"));
    player.click("retry");
    CHECK(player.at("Deployment"));
    player.click("menu");
    CHECK(player.sees("You vs Magpie"));
}

}  // namespace
}  // namespace battleship

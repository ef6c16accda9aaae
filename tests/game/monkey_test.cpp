#include "tests/support/monkey.hpp"

#include <cstdlib>
#include <fstream>
#include <map>
#include <typeindex>

#include <doctest/doctest.h>

#include "tests/support/player.hpp"
#include "tests/support/rogue.hpp"
#include "tests/support/two_windows.hpp"

namespace battleship {
namespace {

/// Every screen and dialog there is, all of which a long run must reach.
constexpr int kindsOfScreen = 32;
constexpr int deedsPerVisit = 250;

/// One who may be a guest may be playing either side, but never both.
bool showsHiddenFleet(const Player& player, bool mayBeGuest) {
    const auto shows = [&](Side side) { return !player.shipsAfloat(side).empty(); };
    if (player.game.title().ends_with("to fire")) return shows(Side::Blue) || shows(Side::Red);
    const bool inBattle = player.at("Your turn") || player.at("Shots in the air") ||
                          player.game.title().starts_with("Battleship - Waiting for");
    if (!inBattle && !player.at("Deployment")) return false;
    if (mayBeGuest) return shows(Side::Blue) && shows(Side::Red);
    return shows(!inBattle && player.sees("DEPLOY THE RED") ? Side::Blue : Side::Red);
}

/// A ship may be drawn as she goes down, and a scene as it fades, but not once they have settled.
void checkNoHiddenFleetIsShown(Player& player, bool mayBeGuest) {
    if (showsHiddenFleet(player, mayBeGuest)) player.wait(5);
    REQUIRE_FALSE(showsHiddenFleet(player, mayBeGuest));
}

/// Escape and a button that leaves are enough to get from anywhere to the menu.
void checkThereIsAWayOut(Player& player) {
    if (player.game.finished()) return;
    player.resize({1280, 720});
    for (int step = 0; step < 12 && !player.at("Menu"); ++step) {
        player.wait(1);
        player.press(Key::Escape);
        if (!player.at("Paused") && !player.game.title().starts_with("Battleship - Leave"))
            continue;
        player.click(player.at("Paused") ? "quit" : "yes");
    }
    REQUIRE(player.game.title() == "Battleship - Menu");
}

/// Where a lone monkey is let loose, since few would get that far by chance.
const std::vector<void (*)(Player&, Random&)> waysIn{
    [](Player&, Random&) {},
    [](Player& player, Random&) { player.click("quick"); },
    [](Player& player, Random&) { player.clickEach("quick pause quit quick pause quit continue"); },
    [](Player& player, Random& random) {
        player.clickEach("pvc start shuffle");
        player.clickEach(random.coinToss() ? "save-formation" : "formations import");
    },
    [](Player& player, Random&) {
        std::ofstream("faulty.csv") << "Carrier,A1";
        player.clickEach("pvc start formations import file-0");
    },
    [](Player& player, Random&) {
        TwoWindows::goHosting(player);
        player.choose("route", 1, 2);
        player.click("about-brokers");
    },
    [](Player& player, Random&) {
        Rogue rogue(*player.network, hostAlone(player));
        player.meanwhile = [&] { rogue.poll(); };
        player.wait(1);
        rogue.sendText("[]");
        player.wait();
        player.meanwhile = {};
    },
    [](Player& player, Random&) { player.clickEach("pvp start"); },
    [](Player& player, Random&) { player.clickEach("cvc start"); },
    [](Player& player, Random&) { player.clickEach("pvc custom"); },
    [](Player& player, Random&) { player.clickEach("daily start"); },
    [](Player& player, Random&) { player.clickEach("tournament start"); },
    [](Player& player, Random& random) {
        std::vector<Mission>& missions = player.config.campaign.missions;
        for (Mission& mission : missions) mission.starsToOpen = 0;
        player.clickEach("campaign mission-" + random.pick(missions).id() + " start");
        player.deployAtRandom();
    },
    [](Player& player, Random& random) {
        player.clickEach(random.coinToss() ? "quick" : "campaign start shuffle confirm");
        player.settle();
        player.winByPeeking();
    },
    [](Player& player, Random&) {
        player.clickEach("tournament start");
        while (!player.at("Champion")) player.clickEach("next skip onward");
    },
};

/// The same for two monkeys on one network.
const std::vector<void (*)(TwoWindows&)> waysToMeet{
    [](TwoWindows& two) {
        hostAlone(two.host);
        two.guest.click("friend");
        two.guest.wait(1.5F);
        two.guest.click("battle-0");
    },
    [](TwoWindows& two) { two.meet("salvo"); },
    [](TwoWindows& two) {
        two.meet("task-force");
        two.deploy();
    },
    [](TwoWindows& two) {
        two.meet();
        two.deploy();
        two.host.clickEach("pause surrender yes");
    },
    [](TwoWindows& two) {
        two.meet();
        two.guest.click("chat");
    },
};

/// Lets monkeys loose, a visit at a time, and counts their deeds on each kind of screen.
class Zoo {
public:
    void visit(std::size_t number) {
        INFO("visit ", number);
        Random random(number);
        const Settings settings{
            .speed = random.coinToss() ? instantSpeed : 1,
            .rules = random.coinToss() ? "task-force" : random.pick(shippedConfig().ruleSets)->id};
        const std::size_t way = number % (waysIn.size() + waysToMeet.size());
        if (way < waysIn.size()) {
            Player player({.seed = number}, settings);
            waysIn[way](player, random);
            letLoose({&player}, random);
        } else {
            TwoWindows two(settings);
            waysToMeet[way - waysIn.size()](two);
            letLoose({&two.host, &two.guest}, random);
        }
    }

    int deeds() const { return deeds_; }
    const std::map<std::type_index, int>& deedsByScreen() const { return deedsByScreen_; }

private:
    void letLoose(const std::vector<Player*>& players, Random& random) {
        for (int deed = 0; deed < deedsPerVisit; ++deed, ++deeds_) {
            Player& player = *random.pick(players);
            const Scene& scene = player.game.scene();
            ++deedsByScreen_[typeid(scene)];
            Monkey(player, random).act();
            if (player.game.finished()) return;
            checkNoHiddenFleetIsShown(player, players.size() > 1);
            if (players.size() == 1) continue;
            player.network->rest(Pause(100));
            if (random.below(60) == 0) player.network->silent = !player.network->silent;
        }
        for (Player* player : players) checkThereIsAWayOut(*player);
    }

    ScratchFolder folder_;
    WorkingFolder inFolder_{folder_.path()};
    int deeds_ = 0;
    std::map<std::type_index, int> deedsByScreen_;
};

TEST_CASE("a monkey finds no crash, no dead end and no hidden fleet") {
    const char* asked = std::getenv("MONKEY_DEEDS");
    const int deeds = asked != nullptr ? std::stoi(asked) : 5000;
    Zoo zoo;
    for (std::size_t visit = 0; zoo.deeds() < deeds; ++visit) zoo.visit(visit);
    CHECK(std::ssize(zoo.deedsByScreen()) >= (asked != nullptr ? kindsOfScreen : 20));
    if (asked == nullptr) return;
    for (const auto& screen : zoo.deedsByScreen())
        MESSAGE(screen.second, " deeds on ", std::string(screen.first.name()));
}

}  // namespace
}  // namespace battleship

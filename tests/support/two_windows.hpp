#pragma once

#include <memory>

#include "tests/support/machine.hpp"
#include "tests/support/player.hpp"

namespace battleship {

/// Two games with their real scenes, on one network in memory. While either waits, both run.
struct TwoWindows {
    explicit TwoWindows(const Settings& settings = {.speed = instantSpeed})
        : host({.seed = 1}, settings, shippedConfig(), {}, network),
          guest({.seed = 2}, settings, shippedConfig(), {}, network) {
        host.meanwhile = [this] { runFrame(guest); };
        guest.meanwhile = [this] { runFrame(host); };
    }

    static void runFrame(Player& player) {
        player.game.pollMatch();
        player.game.update(0.05F);
    }

    static void goHosting(Player& player) {
        player.click("friend");
        player.choose("role", 1, 2);
    }

    /// By invitation, as far as deployment.
    void meet(const std::string& rules = "pacific") {
        goHosting(host);
        host.click("name");
        host.type("Kestrel");
        host.clickEach("rules-" + rules + " start copy");
        guest.clipboard = host.clipboard;
        guest.clickEach("friend name");
        guest.type("Osprey");
        guest.clickEach("paste start start");
    }

    void deploy() {
        for (Player* player : {&host, &guest}) player->deployAtRandom();
        host.wait();
    }

    /// Each fires along the rows, until one has won.
    void fight() {
        PerSide<std::vector<Cell>> cells{CellSet::wholeOf({}).cells(),
                                         CellSet::wholeOf({}).cells()};
        while (!cells.blue.empty() && !cells.red.empty()) {
            host.wait(0.2F);
            const Side side = host.game.scene().title() == tr("Your turn") ? Side::Blue : Side::Red;
            Player& player = side == Side::Blue ? host : guest;
            if (player.game.scene().title() != tr("Your turn")) break;
            player.tap(player.waters(opponent(side)).areaOf(cells[side].back()).centre());
            cells[side].pop_back();
            player.wait(0.3F);
        }
        host.wait(3);
    }

    std::shared_ptr<MemoryNetwork> network = std::make_shared<MemoryNetwork>();
    Player host;
    Player guest;
};

/// Opens a battle in a window by itself.
inline Invitation hostAlone(Player& player) {
    player.meanwhile = [] {};
    TwoWindows::goHosting(player);
    player.clickEach("start copy");
    return readInvitation(player.clipboard).value();
}

}  // namespace battleship

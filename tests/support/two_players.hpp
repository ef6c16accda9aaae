#pragma once

#include <string>

#include "tests/support/boards.hpp"
#include "tests/support/player.hpp"
#include "tests/support/shipped.hpp"

namespace battleship {

inline Config configOf(const Rules& rules) {
    Config config = shippedConfig();
    config.ruleSets = {shared(rules)};
    return config;
}

/// Each fleet fills the first five rows from the left, and Player 1 is to fire.
inline void deployBothInRows(Player& players) {
    for (int side = 0; side < 2; ++side) {
        players.click("ready");
        for (const std::string place : {"a1", "a2", "a3", "a4", "a5"}) {
            players.type(place);
            players.press(Key::Enter);
        }
        players.click("confirm");
    }
    players.click("ready");
}

/// Two people at the start of a battle with weapons.
struct ArmedPlayers : Player {
    explicit ArmedPlayers(const Rules& rules = armedToTheTeeth(), const Settings& chosen = {})
        : Player({.seed = 1, .mode = Mode::PlayerVsPlayer}, chosen, configOf(rules)) {
        armed = true;
        deployBothInRows(*this);
    }

    /// Clicks a cell of that side's ocean, and watches what comes of it.
    void attack(const std::string& cell, Side owner = Side::Red) {
        tap(target(cell, owner));
        settle();
    }
};

}  // namespace battleship

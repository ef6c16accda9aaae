#pragma once

#include <vector>

#include "engine/match/move.hpp"
#include "engine/match/order.hpp"
#include "engine/rules/observation.hpp"

namespace battleship {

/// What a legal order asks of the defender.
struct Attack {
    /// In the order that they are answered.
    std::vector<Cell> cells{};
    bool stopsAtHit = false;
    /// The cells get one echo between them, and no shot.
    bool isScan = false;
};

Attack attackOf(const Order& order, const Observation& seen);

/// Adds a legal order's answer to what its side has seen.
void learn(Observation& seen, const Order& order, const Answer& answer);

/// Whether the side that gets this answer goes again.
bool keepsTurn(const Answer& answer, const Rules& rules);

// How a fleet answers. `seen` is what its attacker knows, which includes all its damage.

/// Only a ship afloat can be struck: a shot on a wreck is a miss.
Shot answerAt(Cell cell, const Fleet& fleet, const Observation& seen);
Answer answerTo(const Order& order, const Fleet& fleet, const Observation& seen);

/// Whether this is a legal fleet that gives every answer that its `owner` gave in the log.
Ruling audit(const SharedRules& rules, const Log& log, Side owner, const Fleet& fleet);

/// The same for all that its attacker has seen, where there is no log.
Ruling audit(const Observation& seen, const Fleet& fleet);

}  // namespace battleship

#pragma once

#include "engine/match/move.hpp"
#include "engine/match/order.hpp"
#include "engine/rules/observation.hpp"

namespace battleship {

// How a fleet answers. `seen` is what its attacker knows, which includes all its damage.

/// Only a ship afloat can be struck: a shot on a wreck is a miss.
Shot answerAt(Cell cell, const Fleet& fleet, const Observation& seen);
Answer answerTo(const Order& order, const Fleet& fleet, const Observation& seen);

/// Whether this is a legal fleet that gives every answer that its `owner` gave in the log.
Ruling audit(const SharedRules& rules, const Log& log, Side owner, const Fleet& fleet);

}  // namespace battleship

#pragma once

#include <span>

#include "engine/rules/refusal.hpp"
#include "engine/rules/rules.hpp"

namespace battleship {

/// Whether `ship` may join those already `placed`.
Ruling checkShip(const Rules& rules, Side side, std::span<const Ship> placed, const Ship& ship);

/// Whether this is a whole, legal fleet for `side`. Its ships may come in any order.
Ruling checkFleet(const Rules& rules, Side side, const Fleet& fleet);

/// A whole fleet's ships, sorted as the rule set lists them.
Fleet inRuleOrder(const Rules& rules, Side side, Fleet fleet);

}  // namespace battleship

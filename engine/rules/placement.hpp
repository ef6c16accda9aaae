#pragma once

#include <optional>
#include <span>

#include "engine/rules/refusal.hpp"
#include "engine/rules/rules.hpp"

namespace battleship {

/// Why `ship` may not join those already `placed`, if so.
std::optional<Refusal> checkShip(const Rules& rules, std::span<const Ship> placed,
                                 const Ship& ship);

/// Why this is not a whole, legal fleet for `side`, if so. Its ships may come in any order.
std::optional<Refusal> checkFleet(const Rules& rules, Side side, const Fleet& fleet);

/// A whole fleet's ships, sorted as the rule set lists them.
Fleet inRuleOrder(const Rules& rules, Side side, Fleet fleet);

}  // namespace battleship

#pragma once

#include <functional>
#include <optional>

#include "engine/rules/random.hpp"
#include "engine/rules/rules.hpp"

namespace battleship {

/// A legal fleet in the rule set's order, each as likely as any other. Only a fleet too dense to
/// come up by chance is found by a random search instead. The rules must be playable.
Fleet randomFleet(const Rules& rules, Side side, Random& random);

/// Draws a berth for each ship, and starts again at any clash, since retrying only the last ship
/// would be biased. Nothing if that keeps failing.
std::optional<Fleet> redrawUntilLegal(const Rules& rules, Side side,
                                      const std::function<Berth(int length)>& draw);

}  // namespace battleship

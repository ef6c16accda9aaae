#pragma once

#include "engine/rules/random.hpp"
#include "engine/rules/rules.hpp"

namespace battleship {

/// A legal fleet in the rule set's order, each as likely as any other. Only a fleet too dense to
/// come up by chance is found by a random search instead. The rules must be playable.
Fleet randomFleet(const Rules& rules, Side side, Random& random);

}  // namespace battleship

#pragma once

#include <array>

#include "engine/rules/random.hpp"
#include "engine/rules/rules.hpp"

namespace battleship {

/// Ways to draw up a fleet that mean something on any sea, with any ships.
enum class Tactic {
    /// Along the rim.
    PicketLine,
    /// Heading across, close together in the middle.
    Convoy,
    /// Heading down, side by side.
    LineAbreast,
    /// Stepped along a diagonal.
    Echelon,
    /// As far from each other as may be.
    Scattered,
};

inline constexpr std::array allTactics{Tactic::PicketLine, Tactic::Convoy, Tactic::LineAbreast,
                                       Tactic::Echelon, Tactic::Scattered};

/// A legal fleet in the rule set's order, as near to that tactic as the sea allows. The rules must
/// be playable.
Fleet fleetDrawnUp(Tactic tactic, const Rules& rules, Side side, Random& random);

}  // namespace battleship

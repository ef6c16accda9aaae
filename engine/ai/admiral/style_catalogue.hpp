#pragma once

#include <span>
#include <vector>

#include "engine/ai/admiral/hiding_style.hpp"
#include "engine/ai/habits.hpp"

namespace battleship {

/// A style, and how likely it is of an opponent about whom nothing is known.
struct StylePrior {
    HidingStyle style;
    double chance;
    /// The share of such hiders who also never let ships touch.
    double apartShare;
};

/// The ways of hiding that are the same in every game. The first is the uniform one.
std::vector<StylePrior> fixedStyles(const Rules& rules, Side hider, OpponentKind kind);

/// The ways of hiding that follow from an opponent's earlier fleets, which come oldest first.
/// There are always as many, in the same order.
std::vector<StylePrior> learnedStyles(const Rules& rules, Side hider, OpponentKind kind,
                                      std::span<const Fleet> earlier);

}  // namespace battleship

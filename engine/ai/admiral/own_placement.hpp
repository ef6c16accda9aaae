#pragma once

#include "engine/ai/admiral/hiding_style.hpp"
#include "engine/ai/habits.hpp"
#include "engine/ai/strategy.hpp"

namespace battleship {

/// Leans towards the rim, and towards where this opponent has looked late. Every legal fleet stays
/// possible.
HidingStyle hidingStyleOf(const PlayTheOdds& settings, const Rules& rules, Side side,
                          const Habits& habits);

}  // namespace battleship

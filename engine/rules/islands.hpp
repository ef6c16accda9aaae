#pragma once

#include <optional>

#include "engine/rules/cell.hpp"
#include "engine/rules/cell_set.hpp"
#include "engine/rules/random.hpp"
#include "engine/rules/rules.hpp"
#include "engine/text/phrase.hpp"

namespace battleship {

inline constexpr int maxIslands = 12;

/// A cell of water that the land parts from the rest, if there is one.
std::optional<Cell> cutOffWater(Grid grid, const CellSet& land);

/// How many are drawn for each match.
int islandsOf(const Rules& rules);
Fallible<> checkIslandsFit(const Rules& rules);

/// The rules of one match, with its islands drawn from its seed. The rules must be playable.
SharedRules withIslandsDrawn(const SharedRules& rules, Seed matchSeed);

/// As they were before that.
SharedRules withIslandsUndrawn(const SharedRules& rules);

/// The rules of one match, where someone else has drawn its islands.
Fallible<SharedRules> withIslandsAt(const Rules& rules, const CellSet& land);

}  // namespace battleship

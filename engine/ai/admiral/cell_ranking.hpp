#pragma once

#include <vector>

#include "engine/ai/admiral/belief.hpp"
#include "engine/ai/strategy.hpp"

namespace battleship {

/// The cells of `available` that may hold a ship, the most promising first. A cell's promise is
/// its chance of a hit, leaning towards the shots that will shorten the hunt for the smallest
/// ships.
std::vector<Cell> rankCells(const PlayTheOdds& settings, const Belief& belief,
                            const CellSet& available, Grid grid, Random& random);

}  // namespace battleship

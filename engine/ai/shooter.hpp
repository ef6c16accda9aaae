#pragma once

#include <vector>

#include "engine/ai/level.hpp"
#include "engine/rules/observation.hpp"
#include "engine/rules/random.hpp"

namespace battleship {

/// Chooses `count` different open cells. The arguments are all that it knows, and all that the
/// choice depends on.
std::vector<Cell> chooseShots(const Level& level, const Observation& seen, int count, Seed seed);

}  // namespace battleship

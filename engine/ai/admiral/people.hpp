#pragma once

#include <vector>

#include "engine/rules/cell.hpp"

namespace battleship {

/// Cell weights under which fleets cover each cell as often as people's do, in reading order. On
/// a grid other than 10x10, each cell takes the weight at the same distance from the edges.
std::vector<double> peoplesCellWeights(Grid grid);

}  // namespace battleship

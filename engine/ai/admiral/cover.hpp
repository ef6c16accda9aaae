#pragma once

#include "engine/rules/cell_set.hpp"

namespace battleship {

/// Of the cells where a two-cell ship could lie, those that belong to some smallest set of shots
/// that is sure to find it. Firing at one shortens the longest possible hunt by a shot.
CellSet cellsOfSmallestCovers(const CellSet& room, Grid grid);

}  // namespace battleship

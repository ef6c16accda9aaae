#pragma once

// What stands on an island. Light and shadow are in the pictures, so none is ever turned.

#include <vector>

#include "engine/rules/cell_set.hpp"
#include "engine/rules/random.hpp"
#include "game/view/ocean/islands/coast.hpp"
#include "game/view/ocean/islands/mesh.hpp"

namespace battleship {

/// Peaks and crags, each as large as the jungle round it allows.
Mesh hillsOn(const CellSet& land, const std::vector<Coast>& coasts, Random& random);
/// Rocks, palms and the odd building.
Mesh sceneryAlong(const std::vector<Coast>& coasts, Random& random);

}  // namespace battleship

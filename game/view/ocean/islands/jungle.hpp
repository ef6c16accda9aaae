#pragma once

#include <vector>

#include "engine/rules/cell_set.hpp"
#include "engine/rules/random.hpp"
#include "game/media/colour.hpp"
#include "game/view/ocean/islands/coast.hpp"
#include "game/view/ocean/islands/mesh.hpp"

namespace battleship {

/// The tint of trees on ground that falls away in this direction, with a steepness up to 1.
Colour lightOnSlope(Vec2 downhill);
/// The treetops over all the land behind the beaches.
Mesh canopyOver(const CellSet& land, const std::vector<Coast>& coasts, Random& random);

}  // namespace battleship

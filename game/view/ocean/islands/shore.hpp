#pragma once

// Ribbons along the coast. Their pictures are rows of panels, any of which may follow any other.

#include <vector>

#include "game/view/ocean/islands/coast.hpp"
#include "game/view/ocean/islands/mesh.hpp"

namespace battleship {

/// The reef, the shallows, the beach and its bushes.
Mesh shoreOf(const std::vector<Coast>& coasts);
/// Waves that break on the reef and run up the sand.
Mesh surfOn(const std::vector<Coast>& coasts, float time);

}  // namespace battleship

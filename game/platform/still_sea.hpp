#pragma once

#include <span>

#include "game/platform/textures.hpp"
#include "game/platform/triangle_queue.hpp"

namespace battleship {

// The sea with no shader.

/// Waves and cloud move under a pixel in a step, so the bands of the window can take turns to move,
/// and the rest need not be repainted.
float timeInBand(float top, float time);

/// The water's own colour.
void addFlatSea(TriangleQueue& queue, const Viewport& viewport,
                std::span<const SeaVertex> triangles, const Water& water);

/// For over that: a grey picture of waves that drifts, sways and takes the colour of the sky.
void addStillWaves(TriangleQueue& queue, const Viewport& viewport, Textures& textures,
                   std::span<const SeaVertex> triangles, const Water& water, float time);

}  // namespace battleship

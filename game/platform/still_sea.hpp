#pragma once

#include <span>

#include <SFML/Graphics.hpp>

#include "game/media/canvas.hpp"
#include "game/platform/textures.hpp"

namespace battleship {

// The sea with no shader.

/// The water's own colour.
void drawFlatSea(sf::RenderTarget& target, const Viewport& viewport,
                 std::span<const SeaVertex> triangles, const Water& water);

/// For over that: a grey picture of waves that drifts, sways and takes the colour of the sky.
void drawStillWaves(sf::RenderTarget& target, const Viewport& viewport, Textures& textures,
                    std::span<const SeaVertex> triangles, const Water& water, float time);

}  // namespace battleship

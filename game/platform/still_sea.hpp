#pragma once

#include <span>

#include <SFML/Graphics.hpp>

#include "game/media/canvas.hpp"
#include "game/platform/textures.hpp"

namespace battleship {

/// The sea with no shader: the water's own colour, and over it a grey picture of waves that drifts,
/// sways and takes the colour of the sky.
void drawStillSea(sf::RenderTarget& target, const Viewport& viewport, Textures& textures,
                  std::span<const SeaVertex> triangles, const Water& water, float time);

}  // namespace battleship

#pragma once

#include <span>

#include <SFML/Graphics.hpp>

#include "game/media/canvas.hpp"
#include "game/platform/textures.hpp"

namespace battleship {

/// The sea with no shader: one picture of waves, which drifts and sways over the deep colour and
/// takes the weather from its vertices.
void drawStillSea(sf::RenderTarget& target, const Viewport& viewport, Textures& textures,
                  std::span<const SeaVertex> triangles, const Water& water, float time);

}  // namespace battleship

#pragma once

#include "game/media/canvas.hpp"
#include "game/view/weather/sky.hpp"

namespace battleship {

/// The way that smoke and fog drift.
inline constexpr Vec2 wind{0.86F, -0.5F};

/// A patch of calm water that no weather reaches. `light` is 1 at noon.
void drawHarbour(Canvas& canvas, const Rect& area, float light, float time);

/// Fills the window with water, darker towards the corners, beneath all that has been drawn. It is
/// calm where that has sheltered it, and left out where that has hidden it.
void drawSea(Canvas& canvas, const Sky& sky, float time);

}  // namespace battleship

#pragma once

#include "game/media/canvas.hpp"
#include "game/view/weather/sky.hpp"

namespace battleship {

/// A patch of calm water that no weather reaches. `light` is 1 at noon.
void drawCalmWater(Canvas& canvas, const Rect& area, float light, float time);

/// Fills the window with water, darker towards the corners, beneath all that has been drawn. It is
/// calm where that has sheltered it, and left out where that has hidden it.
void drawSea(Canvas& canvas, const Sky& sky, float time);

}  // namespace battleship

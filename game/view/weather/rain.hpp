#pragma once

#include "game/media/canvas.hpp"

namespace battleship {

/// Drops falling across the window, and the rings that they leave. `amount` runs from 0 to 1.
void drawRain(Canvas& canvas, float amount, float time);

}  // namespace battleship

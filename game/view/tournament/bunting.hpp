#pragma once

#include "game/media/canvas.hpp"

namespace battleship {

/// Signal flags strung in swags across `area`, as when a ship is dressed overall.
void drawBunting(Canvas& canvas, const Rect& area, float time);

}  // namespace battleship

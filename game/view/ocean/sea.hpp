#pragma once

#include "game/media/canvas.hpp"

namespace battleship {

/// The way that smoke and fog drift.
inline constexpr Vec2 wind{0.86F, -0.5F};

/// Fills the window with water, lit by `light` and darker towards the corners.
void drawSea(Canvas& canvas, float time, Colour light);

}  // namespace battleship

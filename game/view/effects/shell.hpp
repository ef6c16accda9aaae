#pragma once

#include "game/media/canvas.hpp"

namespace battleship {

/// The way that a shell points as it leaves the gun.
float launchAngle(Vec2 from, Vec2 to);
/// A shell `share` of the way along its arc, with its trail and its shadow on the water.
void drawShell(Canvas& canvas, Vec2 from, Vec2 to, float share);

}  // namespace battleship

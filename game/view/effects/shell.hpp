#pragma once

#include "game/media/canvas.hpp"

namespace battleship {

/// A tracer flies flat and bright, and a heavy shell high, with smoke behind it.
enum class Calibre { Ordinary, Tracer, Heavy };

/// The way that a shell points as it leaves the gun.
float launchAngle(Vec2 from, Vec2 to, Calibre calibre);
/// A shell `share` of the way along its arc, with its trail and its shadow on the water.
void drawShell(Canvas& canvas, Vec2 from, Vec2 to, float share, Calibre calibre);

}  // namespace battleship

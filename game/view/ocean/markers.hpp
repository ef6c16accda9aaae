#pragma once

// What stays on a cell. Miss, hit and sunk differ in shape as well as in colour. Each is drawn to
// suit a square of any `size`, and `cell` only chooses among its variations.

#include "game/media/canvas.hpp"
#include "game/view/ocean/fires.hpp"

namespace battleship {

/// A white buoy in its ripple, whole or in its two layers.
void drawMissMarker(Canvas& canvas, Vec2 at, float size, Cell cell = {}, float time = 0);
void drawRipple(Canvas& canvas, Vec2 at, float size, Cell cell, float time);
void drawBuoy(Canvas& canvas, Vec2 at, float size, Cell cell, float time);
/// A bow that stands out of the water, for a sinking whose wreck is not shown. It is the same for
/// every ship.
void drawSunkMarker(Canvas& canvas, Vec2 at, float size);
/// Water that was never fired at, but that the rules have cleared.
void drawClearedMarker(Canvas& canvas, Vec2 at, float size);
/// Brackets round a cell that was shelled in the latest turn.
void drawLatestMarker(Canvas& canvas, Vec2 at, float size);

void drawReticle(Canvas& canvas, Vec2 at, float size, Colour colour);
void drawHint(Canvas& canvas, const Rect& cell, float time);

}  // namespace battleship

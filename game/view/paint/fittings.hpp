#pragma once

#include "game/media/canvas.hpp"

namespace battleship {

/// Evenly spaced from one point to the other, about `pitch` apart.
void drawRivets(Canvas& canvas, Vec2 from, Vec2 to, float pitch);
/// One on each corner of `corners`.
void drawScrews(Canvas& canvas, const Rect& corners);
/// `lit` runs from 0 to 1.
void drawLamp(Canvas& canvas, Vec2 centre, float size, Colour colour, float lit);
/// `at` is on the top edge of the paper that it holds.
void drawPaperClip(Canvas& canvas, Vec2 at);

}  // namespace battleship

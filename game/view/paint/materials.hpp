#pragma once

#include "game/media/canvas.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {

// What the plotting room is made of. Each covers `area`, and throws a shadow just outside it.

/// Painted plate with worn edges.
void drawSteel(Canvas& canvas, const Rect& area, Colour paint = theme::steel);
/// The same with a square hole in it.
void drawSteelFrame(Canvas& canvas, const Rect& area, const Rect& hole, Colour paint);
/// A raised key, for whatever can be pressed.
void drawKey(Canvas& canvas, const Rect& area, Colour paint = theme::slate);
/// `shine` runs from -1 when pressed to 1 when pointed at.
void drawBrass(Canvas& canvas, const Rect& area, float shine = 0);
void drawPaper(Canvas& canvas, const Rect& area, Colour stock = theme::paper);
/// A window sunk into steel, lit from behind by `glow`.
void drawGlass(Canvas& canvas, const Rect& area, Colour glow = theme::glass);
/// The plotting table under its lamp. It has no edge, and is cut away under a `board`.
void drawChartTable(Canvas& canvas, const Rect& area, const Rect& board = {});

}  // namespace battleship

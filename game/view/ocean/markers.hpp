#pragma once

// What stays on a cell. Miss, hit and sunk differ in shape as well as in colour.

#include <span>

#include "game/media/canvas.hpp"
#include "game/present/layout/board_layout.hpp"

namespace battleship {

/// A ring, a diamond and a cross, each drawn to suit a cell of this `size`.
void drawMissMarker(Canvas& canvas, Vec2 at, float size);
void drawHitMarker(Canvas& canvas, Vec2 at, float size);
void drawSunkMarker(Canvas& canvas, Vec2 at, float size);
/// Water that was never fired at, but that the rules have cleared.
void drawClearedMarker(Canvas& canvas, Vec2 at, float size);
void drawReticle(Canvas& canvas, Vec2 at, float size, Colour colour);

void drawHint(Canvas& canvas, const Rect& cell, float time);

struct Blaze {
    Cell cell;
    /// From 0 to 1, as it catches or dies.
    float strength = 1;
};

/// Scorch marks and flames. They depend on the cell and the time, never on the ship.
void drawFires(Canvas& canvas, const BoardLayout& board, std::span<const Blaze> fires, float time);
void drawSmoke(Canvas& canvas, const BoardLayout& board, std::span<const Blaze> fires, float time);

}  // namespace battleship

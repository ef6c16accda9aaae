#pragma once

// The layers of a hit, from the bottom up. They depend on the cell and the time, never on the ship.

#include <span>

#include "game/media/canvas.hpp"
#include "game/present/layout/board_layout.hpp"

namespace battleship {

struct Blaze {
    Cell cell;
    /// From 0 to 1, as it catches or dies.
    float strength = 1;
};

/// Wreckage in a slick of oil, to suit a cell of this `size`.
void drawFlotsam(Canvas& canvas, Vec2 at, float size, Cell cell);
/// The glow on the waves, which spreads as the day darkens.
void drawFirelight(Canvas& canvas, const BoardLayout& board, std::span<const Blaze> fires,
                   float time);
/// The hole in the deck of a ship that is in view.
void drawScorch(Canvas& canvas, const BoardLayout& board, const Blaze& fire);
void drawSmoke(Canvas& canvas, const BoardLayout& board, std::span<const Blaze> fires, float time);
/// The flames of one fire, to suit a cell of this `size`.
void drawFlames(Canvas& canvas, Vec2 at, float size, Cell cell, float time);
/// Flames and embers.
void drawFires(Canvas& canvas, const BoardLayout& board, std::span<const Blaze> fires, float time);

}  // namespace battleship

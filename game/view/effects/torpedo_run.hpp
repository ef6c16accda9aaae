#pragma once

#include "game/media/canvas.hpp"
#include "game/present/layout/board_layout.hpp"

namespace battleship {

/// In seconds, after the run has ended.
inline constexpr float torpedoWakeLingers = 0.9F;

/// A torpedo that came in at `entry` heading along `step`, with its nose `travelled` cells from
/// the grid's edge. Once `secondsSinceEnd` is above 0 only its wake is left.
void drawTorpedoRun(Canvas& canvas, const BoardLayout& board, Cell entry, Cell step,
                    float travelled, float secondsSinceEnd);

}  // namespace battleship

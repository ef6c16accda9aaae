#pragma once

#include <optional>

#include "engine/rules/notation.hpp"
#include "game/media/canvas.hpp"
#include "game/present/layout/board_layout.hpp"

namespace battleship {

struct BoardLook {
    Colour edge;
    /// From 0 to 1: how much this is the board to act on.
    float attention = 0;
    Notation notation = Notation::Letters;
    /// Its row and column are lit.
    std::optional<Cell> aim{};
};

/// Calms the water, and draws the lines on it, which go under the ships.
void drawGrid(Canvas& canvas, const BoardLayout& board, const BoardLook& look);

}  // namespace battleship

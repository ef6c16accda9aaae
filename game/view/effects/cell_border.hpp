#pragma once

#include <vector>

#include "engine/rules/cell_set.hpp"
#include "game/media/canvas.hpp"
#include "game/present/layout/board_layout.hpp"

namespace battleship {

/// The line round any set of cells, and round its holes. Lengths are in cells.
class CellBorder {
public:
    /// It runs `inset` within the cells, and turns its corners with `radius`.
    CellBorder(const BoardLayout& board, const CellSet& cells, float inset, float radius);

    void stroke(Canvas& canvas, Colour colour, float thickness) const;
    /// Fades from the line inwards.
    void glow(Canvas& canvas, Colour colour, float reach) const;

private:
    struct Point {
        Vec2 at;
        Vec2 inward;
    };
    /// It ends where it began, with the cells on its right.
    using Loop = std::vector<Point>;

    float cellSize_;
    std::vector<Loop> loops_;
};

}  // namespace battleship

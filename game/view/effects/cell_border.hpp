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

    /// A hole gets a far finer line, so that it does not look like a chosen cell.
    void stroke(Canvas& canvas, Colour colour, float thickness) const;
    /// Fades from the outer line inwards.
    void glow(Canvas& canvas, Colour colour, float reach) const;

private:
    struct Point {
        Vec2 at;
        Vec2 inward;
    };
    struct Loop {
        /// They end where they began, and keep the cells on their right.
        std::vector<Point> points;
        bool isHole = false;
    };

    float cellSize_;
    std::vector<Loop> loops_;
};

}  // namespace battleship

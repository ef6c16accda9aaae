#pragma once

#include <vector>

#include "engine/ai/odds/odds.hpp"
#include "game/media/canvas.hpp"
#include "game/present/layout/board_layout.hpp"

namespace battleship {

/// A glow under the water, which is brighter the likelier a cell is to hold a ship. So it reads the
/// same on any sea, and with any colour vision.
class HeatMap {
public:
    /// Fades out if `odds` is null.
    void update(float seconds, const Odds* odds, const Observation& seen);
    bool isShown() const { return presence_ > 0.01F; }
    void drawLights(Canvas& canvas, const BoardLayout& board) const;
    /// The percentages of the few cells that stand out, unless `ships` are shown on them.
    void drawFigures(Canvas& canvas, const BoardLayout& board, const CellSet& ships) const;

private:
    float chanceAt(Cell cell) const { return chances_[cell.y * grid_.width + cell.x]; }

    Grid grid_;
    /// Of each cell, in reading order, as they ease towards the odds.
    std::vector<float> chances_;
    std::vector<Cell> likeliest_;
    float presence_ = 0;
};

/// The scale as a bar, with its percentages below.
void drawHeatLegend(Canvas& canvas, const Rect& area);

}  // namespace battleship

#pragma once

#include <vector>

#include "engine/ai/odds/odds.hpp"
#include "game/media/canvas.hpp"
#include "game/present/layout/board_layout.hpp"

namespace battleship {

/// A glow on the water, ringed with contours, that shows each open cell's chance of holding a ship.
class HeatMap {
public:
    /// Fades out if `odds` is null.
    void update(float seconds, const Odds* odds, const Observation& seen);
    void draw(Canvas& canvas, const BoardLayout& board) const;

private:
    Grid grid_;
    /// Of each cell, in reading order.
    std::vector<float> chances_;
    float presence_ = 0;
};

/// The glow for a chance from 0 to 1. It runs from clear through green to pale yellow, like a radar
/// screen, and only ever grows lighter, so it reads the same with any colour vision.
Colour heatColour(float chance);

/// The scale as a bar, with its percentages below.
void drawHeatLegend(Canvas& canvas, const Rect& bar);

}  // namespace battleship

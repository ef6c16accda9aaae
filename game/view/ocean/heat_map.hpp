#pragma once

#include <vector>

#include "engine/ai/odds/odds.hpp"
#include "game/media/canvas.hpp"
#include "game/present/layout/board_layout.hpp"

namespace battleship {

/// Tints each open cell by its chance of holding a ship. The scale runs from dark blue to
/// pale yellow, so it reads the same with any colour vision.
class HeatMap {
public:
    /// Fades out if `odds` is null.
    void update(float seconds, const Odds* odds, const Observation& seen);
    void draw(Canvas& canvas, const BoardLayout& board) const;

private:
    struct Patch {
        Cell cell;
        float heat = 0;
        float presence = 0;
    };

    std::vector<Patch> patches_;
};

/// The scale as a bar, with its percentages below.
void drawHeatLegend(Canvas& canvas, const Rect& bar);

}  // namespace battleship

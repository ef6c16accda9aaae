#pragma once

#include <vector>

#include "game/media/canvas.hpp"
#include "game/present/layout/board_layout.hpp"
#include "game/present/timing/easing.hpp"

namespace battleship {

/// Thin mist over the cells that nothing is known about.
class Fog {
public:
    Fog(Grid grid, const CellSet& covered);

    void update(float seconds, const CellSet& covered);
    void draw(Canvas& canvas, const BoardLayout& board, float time) const;

private:
    /// At a corner of the half-cell mesh: the mean of the cells that meet there.
    float densityAt(int halfX, int halfY) const;

    Grid grid_;
    std::vector<Fade> density_;
};

}  // namespace battleship

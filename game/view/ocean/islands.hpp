#pragma once

#include <vector>

#include "engine/rules/cell_set.hpp"
#include "game/media/canvas.hpp"
#include "game/present/layout/board_layout.hpp"
#include "game/view/ocean/islands/coast.hpp"
#include "game/view/ocean/islands/mesh.hpp"

namespace battleship {

/// The land on a board, with its shallows and surf. The same cells always look the same.
/// It goes over the fog and the grid lines, and under the ships and the frame.
class Islands {
public:
    Islands(Grid grid, const CellSet& land);

    void draw(Canvas& canvas, const BoardLayout& board, float time) const;

private:
    std::vector<Coast> coasts_;
    Mesh canopy_;
    Mesh shore_;
    Mesh hills_;
    Mesh scenery_;
};

}  // namespace battleship

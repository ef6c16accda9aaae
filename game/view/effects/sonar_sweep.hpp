#pragma once

#include "engine/rules/cell_set.hpp"
#include "game/media/canvas.hpp"
#include "game/present/layout/board_layout.hpp"

namespace battleship {

/// A phosphor scope over `area`, from 0 to 1.3 `seconds`. It looks the same whatever it finds.
void drawSonarSweep(Canvas& canvas, const BoardLayout& board, const CellSet& area, Cell centre,
                    float seconds);

}  // namespace battleship

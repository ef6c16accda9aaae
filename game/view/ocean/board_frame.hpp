#pragma once

#include "game/view/ocean/board.hpp"

namespace battleship {

/// The border with the coordinates, which goes over ripples and smoke.
void drawFrame(Canvas& canvas, const BoardLayout& board, const BoardLook& look);

}  // namespace battleship

#pragma once

#include "engine/rules/cell_set.hpp"
#include "game/media/canvas.hpp"
#include "game/present/layout/board_layout.hpp"

namespace battleship {

/// The lasting mark for a ship that lies somewhere on `cells`. It favours none of them.
void drawContact(Canvas& canvas, const BoardLayout& board, const CellSet& cells, float time);
/// A question mark on each of them.
void drawQuestionMarks(Canvas& canvas, const BoardLayout& board, const CellSet& cells);

}  // namespace battleship

#pragma once

#include "engine/session/record.hpp"
#include "game/media/canvas.hpp"

namespace battleship {

/// A stored match on one line: who, under which rules, how it stands, and when.
void drawMatchRow(Canvas& canvas, Rect row, const Record& record);

}  // namespace battleship

#pragma once

#include "engine/rules/side.hpp"
#include "game/media/canvas.hpp"
#include "game/present/layout/board_layout.hpp"

namespace battleship {

/// One plane and its bomb. It comes from the attacker's side 0.95 s before the bomb lands on
/// `target`, and is gone 0.6 s after.
/// It comes in along the row or column that is nearest to the direction `approach`.
void drawDiveBomber(Canvas& canvas, const BoardLayout& board, Side attacker, Cell target,
                    Vec2 approach, float secondsToImpact);

}  // namespace battleship

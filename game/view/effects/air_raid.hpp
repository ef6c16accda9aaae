#pragma once

#include "engine/rules/side.hpp"
#include "game/media/canvas.hpp"
#include "game/present/layout/board_layout.hpp"

namespace battleship {

/// In seconds, after its bomb has landed.
inline constexpr float bomberLingers = 0.6F;

/// One plane and its bomb, which lands on `target`. It comes in along the row or column that is
/// nearest to the direction `approach`.
void drawDiveBomber(Canvas& canvas, const BoardLayout& board, Side attacker, Cell target,
                    Vec2 approach, float secondsToImpact);

}  // namespace battleship

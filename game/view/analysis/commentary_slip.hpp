#pragma once

#include "game/media/canvas.hpp"
#include "game/present/session/commentator.hpp"

namespace battleship {

/// The story's headline, if there is one, over the line on the move in hand.
void drawCommentary(Canvas& canvas, const Rect& area, const Commentator& commentator);

}  // namespace battleship

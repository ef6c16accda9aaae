#pragma once

#include "game/media/canvas.hpp"

namespace battleship {

/// The three lessons of How to play, with moving pictures, and below them the keys.
void drawHelp(Canvas& canvas, Rect area, float time);

}  // namespace battleship

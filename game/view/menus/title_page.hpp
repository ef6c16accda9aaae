#pragma once

#include "game/media/canvas.hpp"
#include "game/present/layout/screen_layout.hpp"

namespace battleship {

/// The convoy, the title's mark and the player's orders.
void drawTitlePage(Canvas& canvas, const layout::Title& layout, float time);

}  // namespace battleship

#pragma once

#include "game/media/canvas.hpp"

namespace battleship {

/// The Blue task force under way, as its spotter plane sees it. Its wakes run out of `area`.
void drawConvoy(Canvas& canvas, const Rect& area, float time);

}  // namespace battleship

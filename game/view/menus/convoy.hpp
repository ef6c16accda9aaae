#pragma once

#include "game/media/canvas.hpp"

namespace battleship {

/// The Blue task force under way, as its spotter plane sees it. The ships fill `area`, whatever its
/// shape, and their wakes run out of it.
void drawConvoy(Canvas& canvas, const Rect& area, float time);

}  // namespace battleship

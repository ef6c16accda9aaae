#pragma once

#include "game/media/canvas.hpp"

namespace battleship {

/// The Blue task force under way, as the spotter plane that flies with it sees it.
void drawConvoy(Canvas& canvas, float time);

}  // namespace battleship

#pragma once

#include <string_view>

#include "game/media/canvas.hpp"

namespace battleship {

/// A warning on the top rail of any screen, clear of the grids. `presence` runs from 0 to 1.
void drawLinkBanner(Canvas& canvas, std::string_view trouble, float presence);

}  // namespace battleship

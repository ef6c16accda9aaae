#pragma once

#include "engine/rules/side.hpp"
#include "game/media/canvas.hpp"

namespace battleship {

/// Calls a side's player to the screen, with no fleet in view.
void drawHandover(Canvas& canvas, Side side, std::string_view headline, std::string_view advice);

}  // namespace battleship

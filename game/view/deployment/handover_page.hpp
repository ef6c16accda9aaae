#pragma once

#include <string_view>

#include "engine/rules/side.hpp"
#include "game/media/canvas.hpp"

namespace battleship {

/// Sealed orders for the side that is to take the seat.
void drawHandover(Canvas& canvas, const Rect& sheet, Side side, std::string_view headline,
                  std::string_view advice);

}  // namespace battleship

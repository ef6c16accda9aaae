#pragma once

#include <vector>

#include "game/media/canvas.hpp"

namespace battleship {

/// A cut across a ribbon, which fades from `colour` at `at` to nothing at `reach` from it.
struct RibbonRib {
    Vec2 at;
    Vec2 reach;
    Colour colour;
};
using Ribbon = std::vector<RibbonRib>;

/// A soft line that fades to both sides.
void drawRibbon(Canvas& canvas, const Ribbon& ribbon, Blend blend = Blend::Normal);
/// Fades only the way that `reach` points, and is hard on the other side.
void drawHalfRibbon(Canvas& canvas, const Ribbon& ribbon, Blend blend = Blend::Normal);

}  // namespace battleship

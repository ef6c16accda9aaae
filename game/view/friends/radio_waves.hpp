#pragma once

#include "game/media/canvas.hpp"

namespace battleship {

/// A radio, with rings spreading from it.
void drawRadioWaves(Canvas& canvas, Vec2 centre, float radius, Colour colour, float time);

}  // namespace battleship

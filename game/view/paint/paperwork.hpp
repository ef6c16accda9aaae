#pragma once

#include <string_view>

#include "game/media/canvas.hpp"

namespace battleship {

// What hands do to paper: grease pencil, rubber stamps and the typewriter.

enum class PencilMark { Ring, Tick, Cross, Line };

void drawPencil(Canvas& canvas, PencilMark mark, const Rect& area, Colour colour);

/// A word in capitals within a double border, as large as `area` allows.
void drawStamp(Canvas& canvas, std::string_view word, const Rect& area, Colour ink);

/// A slip of paper with a typed message in the middle of it.
void drawSlip(Canvas& canvas, const Rect& area, std::string_view message, Colour ink);

}  // namespace battleship

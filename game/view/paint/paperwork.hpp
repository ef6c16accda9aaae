#pragma once

#include <string_view>

#include "game/media/canvas.hpp"

namespace battleship {

// What hands do to paper: grease pencil, rubber stamps and the typewriter.

enum class PencilMark { Ring, Tick, Cross, Line };

void drawPencil(Canvas& canvas, PencilMark mark, const Rect& area, Colour colour);

/// A word in capitals between double rules, as large as `area` allows.
void drawStamp(Canvas& canvas, std::string_view word, const Rect& area, Colour ink);

/// A title in capitals, on a band of `colour` across the head of a form.
void printTitleBand(Canvas& canvas, const Rect& band, std::string_view title, Colour colour);

/// A slip of paper with a message in the middle of it.
void drawSlip(Canvas& canvas, const Rect& area, std::string_view message, Colour ink);

}  // namespace battleship

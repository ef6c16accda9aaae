#pragma once

#include <string_view>

#include "game/media/canvas.hpp"

namespace battleship {

/// A printed form, with its title in a band across the top.
void drawSignalForm(Canvas& canvas, const Rect& sheet, std::string_view title);
Rect insideSignalForm(const Rect& sheet);
void printFormNote(Canvas& canvas, const Rect& area, std::string_view note, bool isFault);

}  // namespace battleship

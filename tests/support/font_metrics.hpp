#pragma once

#include "game/media/canvas.hpp"

namespace battleship {

/// As wide as the window would set it, in the fonts that the build has staged.
float widthInRealFonts(std::string_view line, const TextStyle& style, float pixelsPerUnit);

}  // namespace battleship

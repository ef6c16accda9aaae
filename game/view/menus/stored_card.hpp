#pragma once

#include <string_view>

#include "game/media/canvas.hpp"

namespace battleship {

// What the cards of saved matches, tournaments and formations have in common.

/// How much to enlarge the print on a sheet that is larger than the card's usual `size`.
float cardZoom(const Rect& sheet, Vec2 size);
/// The top right corner is left clear.
void printCardHead(Canvas& canvas, const Rect& head, std::string_view headline, Colour ink,
                   std::string_view subtitle, float zoom = 1);
/// A line of small print, and a key to play.
void printCardFoot(Canvas& canvas, Rect foot, std::string_view details, float zoom = 1);

}  // namespace battleship

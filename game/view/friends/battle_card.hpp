#pragma once

#include <string_view>

#include "game/media/canvas.hpp"

namespace battleship {

/// A battle that is waiting for a guest. The paper is already there.
void printBattleCard(Canvas& canvas, const Rect& sheet, std::string_view host,
                     std::string_view rules);
/// Stands in for the cards while there are none.
void drawListening(Canvas& canvas, const Rect& area, std::string_view note, float time);

}  // namespace battleship

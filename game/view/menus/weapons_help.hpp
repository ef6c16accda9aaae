#pragma once

#include "engine/rules/rules.hpp"
#include "game/media/canvas.hpp"

namespace battleship {

/// The page of How to play that explains a rule set's weapons, supply and islands.
void drawWeaponsHelp(Canvas& canvas, Rect area, const Rules& rules);

}  // namespace battleship

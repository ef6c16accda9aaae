#pragma once

#include "engine/tournament/tournament.hpp"
#include "game/media/canvas.hpp"

namespace battleship {

/// The spectator's score card.
void drawPicksSheet(Canvas& canvas, const Rect& area, const PickScore& score);

}  // namespace battleship

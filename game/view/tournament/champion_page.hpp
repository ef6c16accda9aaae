#pragma once

#include "engine/tournament/tournament.hpp"
#include "game/media/canvas.hpp"
#include "game/present/layout/tournament_layout.hpp"

namespace battleship {

/// The champion's ending, `age` seconds into its fanfare. `sway` moves the flags and the rays.
void drawChampionPage(Canvas& canvas, const layout::Champion& layout, const Tournament& tournament,
                      float age, float sway);

}  // namespace battleship

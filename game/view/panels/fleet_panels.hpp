#pragma once

#include <string_view>

#include "engine/rules/observation.hpp"
#include "game/media/canvas.hpp"

namespace battleship {

/// A fleet's crest, name and commander: Blue's at the left of `area`, Red's at the right.
void drawFleetHeader(Canvas& canvas, const Rect& area, Side side, std::string_view commander);
/// The ships that `seen` is about, afloat or sunk. Damage would tell what was hit, so it is
/// shown only for the ships of `ownFleet`, which is empty for an enemy.
void drawFleetList(Canvas& canvas, const Rect& area, const Observation& seen,
                   const Fleet& ownFleet);

}  // namespace battleship

#pragma once

#include "game/media/canvas.hpp"
#include "game/present/wording/nameplate.hpp"

namespace battleship {

/// The last few moves in words, the latest first, under the name of the rule set.
void drawLog(Canvas& canvas, const Rect& area, const ShownBattle& shown,
             const PerSide<Nameplate>& nameplates, Notation notation);

}  // namespace battleship

#pragma once

#include <vector>

#include "engine/rules/notation.hpp"
#include "game/media/canvas.hpp"
#include "game/present/playback/shown_battle.hpp"

namespace battleship {

/// The latest shots, newest first.
void drawLog(Canvas& canvas, const Rect& area, const ShownBattle& shown, Notation notation);

}  // namespace battleship

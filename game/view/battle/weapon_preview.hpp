#pragma once

#include "engine/rules/observation.hpp"
#include "engine/rules/weapon.hpp"
#include "game/media/canvas.hpp"
#include "game/present/layout/board_layout.hpp"

namespace battleship {

/// Lights the cells that this aim would reach, with arrows along a torpedo's run. Those that are
/// closed already are only outlined.
void drawWeaponPreview(Canvas& canvas, const BoardLayout& board, const Observation& seen,
                       const WeaponUse& use, Colour colour, float time);

}  // namespace battleship

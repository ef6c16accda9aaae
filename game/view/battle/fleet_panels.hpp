#pragma once

#include "game/media/canvas.hpp"
#include "game/present/playback/shown_battle.hpp"
#include "game/present/wording/nameplate.hpp"

namespace battleship {

/// A fleet's crest, name and commander, from the left or the right of `area`.
void drawFleetHeader(Canvas& canvas, const Rect& area, Side side, const Nameplate& nameplate,
                     Align align);
/// An ocean's ships, afloat or sunk. Damage would tell what was hit, so it is shown only where the
/// fleet is in view and no person is hunting it.
void drawFleetList(Canvas& canvas, const Rect& area, const ShownOcean& ocean, bool huntedByPerson);

}  // namespace battleship

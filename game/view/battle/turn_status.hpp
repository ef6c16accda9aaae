#pragma once

#include "engine/rules/notation.hpp"
#include "game/media/canvas.hpp"
#include "game/present/input/turn_input.hpp"
#include "game/present/session/playback_driver.hpp"
#include "game/present/session/programme.hpp"
#include "game/view/battle/turn_plaque.hpp"

namespace battleship {

// What the screen says of the turn in hand.

TurnPlaque::Content plaqueForPlayer(const PlaybackDriver& driver, const TurnInput& input,
                                    bool stacked);
TurnPlaque::Content plaqueForViewer(const PlaybackDriver& driver, const Programme& programme,
                                    bool paused, bool rushing);
/// The cell under the player's cursor. With salvos there is a button in its place.
void drawTargetReadout(Canvas& canvas, const Rect& area, const TurnInput& input, Notation notation);

}  // namespace battleship

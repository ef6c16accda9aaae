#pragma once

#include "game/media/speaker.hpp"
#include "game/view/battle/battlefield.hpp"

namespace battleship {

/// Where a point of the stage is heard.
float panAt(Vec2 point);

/// Plays a cue's sounds from where it happens. A hit sounds the same on every ship.
void playSounds(Speaker& speaker, const Cue& cue, const Battlefield& field);

}  // namespace battleship

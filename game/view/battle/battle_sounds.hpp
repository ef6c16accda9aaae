#pragma once

#include <span>

#include "game/media/speaker.hpp"
#include "game/view/battle/battlefield.hpp"

namespace battleship {

/// Where a point of the stage is heard.
float panAt(Vec2 point);

/// Plays one frame's cues from where they happen. A hit sounds the same on every ship.
void playSounds(Speaker& speaker, std::span<const Cue> cues, const Battlefield& field);

}  // namespace battleship

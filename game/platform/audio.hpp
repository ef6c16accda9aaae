#pragma once

#include <memory>

#include "game/media/speaker.hpp"
#include "game/platform/assets.hpp"

namespace battleship {

/// Null where there is no audio device.
std::unique_ptr<Speaker> openSpeaker(const Assets& assets);

}  // namespace battleship

#pragma once

#include <memory>

#include "game/media/speaker.hpp"
#include "game/platform/assets.hpp"

namespace battleship {

/// Null where there is no audio device. One that goes away later is waited for.
std::unique_ptr<Speaker> openSpeaker(const Assets& assets);

}  // namespace battleship

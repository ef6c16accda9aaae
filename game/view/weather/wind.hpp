#pragma once

#include "game/media/geometry.hpp"

namespace battleship {

/// The way that smoke and fog drift.
inline constexpr Vec2 wind{0.86F, -0.5F};

}  // namespace battleship

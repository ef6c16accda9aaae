#pragma once

#include <algorithm>
#include <array>

#include "engine/io/stored/settings.hpp"

namespace battleship {

inline constexpr std::array speedSteps{0.25F, 0.5F, 1.0F, 2.0F, 4.0F, 8.0F, instantSpeed};

/// The next step up (1) or down (-1) from any speed, stopping at the ends.
inline float nextSpeed(float speed, int direction) {
    const auto step = direction > 0
                          ? std::upper_bound(speedSteps.begin(), speedSteps.end() - 1, speed)
                          : std::lower_bound(speedSteps.begin() + 1, speedSteps.end(), speed) - 1;
    return *step;
}

}  // namespace battleship

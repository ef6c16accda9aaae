#pragma once

#include <cmath>

namespace battleship {

/// The time for an animation that never ends. It starts again after ten hours, before a float grows
/// too coarse to tell one frame from the next.
class AnimationClock {
public:
    void advance(float seconds) { time_ = std::fmod(time_ + seconds, 36'000.0); }
    float seconds() const { return static_cast<float>(time_); }

private:
    double time_ = 0;
};

}  // namespace battleship

#pragma once

#include <algorithm>
#include <cmath>

namespace battleship {

constexpr float easeOut(float t) {
    return 1 - (1 - t) * (1 - t) * (1 - t);
}

constexpr float easeInOut(float t) {
    return t * t * (3 - 2 * t);
}

/// Passes 1 a little before it settles.
constexpr float easeOvershoot(float t) {
    return 1 + (t - 1) * (t - 1) * (2.7F * (t - 1) + 1.7F);
}

/// The share of the remaining way to cover in this frame, to be nearly there after `duration`.
inline float closingShare(float seconds, float duration) {
    return 1 - std::exp(-4 * seconds / duration);
}

/// A number from 0 to 1 that follows a switch at a steady rate.
class Fade {
public:
    constexpr explicit Fade(float duration, float start = 0)
        : duration_(duration), linear_(start) {}

    constexpr void follow(bool on, float seconds) {
        linear_ = std::clamp(linear_ + (on ? seconds : -seconds) / duration_, 0.0F, 1.0F);
    }
    constexpr void restart() { linear_ = 0; }
    constexpr float linear() const { return linear_; }
    constexpr float value() const { return easeInOut(linear_); }

private:
    float duration_;
    float linear_;
};

}  // namespace battleship

#pragma once

#include <algorithm>
#include <chrono>
#include <utility>

namespace battleship {

/// Times the frames. Only differences are ever held as floats: the clock itself counts from the
/// machine's start, and after a day a float cannot tell its frames apart.
class FrameClock {
public:
    using Clock = std::chrono::steady_clock;

    explicit FrameClock(Clock::time_point now) : frameStart_(now) {}

    /// Returns the seconds since the last frame. After a stall the game carries on from where it
    /// was, instead of leaping ahead.
    float startFrame(Clock::time_point now) {
        constexpr float longestStep = 0.1F;
        return std::min(Seconds(now - std::exchange(frameStart_, now)).count(), longestStep);
    }
    float secondsIntoFrame(Clock::time_point now) const {
        return Seconds(now - frameStart_).count();
    }
    Clock::time_point endOfFrameLasting(float seconds) const {
        return frameStart_ + std::chrono::duration_cast<Clock::duration>(Seconds(seconds));
    }

private:
    using Seconds = std::chrono::duration<float>;

    Clock::time_point frameStart_;
};

}  // namespace battleship

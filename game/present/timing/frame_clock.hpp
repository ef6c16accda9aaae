#pragma once

#include <algorithm>
#include <chrono>
#include <functional>
#include <utility>

namespace battleship {

/// Times the frames. Only differences are ever held as floats: the clock itself counts from the
/// machine's start, and after a day a float cannot tell its frames apart.
class FrameClock {
public:
    using Clock = std::chrono::steady_clock;

    explicit FrameClock(std::function<Clock::time_point()> now = Clock::now)
        : now_(std::move(now)) {}

    /// Returns the seconds since the last frame. After a stall the game carries on from where it
    /// was, instead of leaping ahead.
    float startFrame() {
        constexpr float longestStep = 0.1F;
        const Clock::time_point before = std::exchange(frameStart_, now_());
        return std::min(Seconds(frameStart_ - before).count(), longestStep);
    }

    /// Puts the frame on screen, and returns the seconds of work that it took. Waiting for the
    /// screen's refresh is not work.
    template <typename Window>
    float show(Window& window) const {
        window.finishFrame();
        const float work = Seconds(now_() - frameStart_).count();
        window.showFrame();
        return work;
    }

    Clock::time_point endOfFrameLasting(float seconds) const {
        return frameStart_ + std::chrono::duration_cast<Clock::duration>(Seconds(seconds));
    }

private:
    using Seconds = std::chrono::duration<float>;

    std::function<Clock::time_point()> now_;
    Clock::time_point frameStart_ = now_();
};

}  // namespace battleship

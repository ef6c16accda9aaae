#pragma once

#include <optional>

#include "engine/rules/random.hpp"
#include "game/media/speaker.hpp"

namespace battleship {

/// Strikes now and then, each a single flash that dies away, with its thunder a moment behind.
/// Strikes are seconds apart, so they never strobe.
class Lightning {
public:
    /// `frequency` runs from 0, for none, to 1.
    void update(float seconds, float frequency, Speaker& speaker);

    /// From 0 to 1.
    float flash() const;
    /// Where the last strike fell, from 0 at the left of the window to 1 at the right.
    float across() const { return across_; }

private:
    void strike();

    Random random_{0};
    /// Runs down at the frequency.
    float untilStrike_ = 2.5F;
    std::optional<float> thunderAfter_;
    float sinceStrike_ = 0;
    float nearness_ = 0;
    float across_ = 0;
};

}  // namespace battleship

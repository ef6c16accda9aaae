#pragma once

#include "engine/io/stored/settings.hpp"

namespace battleship {

/// Steps the quality down when frames stay slow. A single hitch does not count.
class QualityGovernor {
public:
    void noteFrame(float seconds);
    /// For when the window changes size, and what was learned no longer holds.
    void startAgain() { *this = {}; }
    Quality qualityFor(Quality wanted) const {
        return wanted == Quality::Automatic ? sustainable_ : wanted;
    }

private:
    Quality sustainable_ = Quality::High;
    int frames_ = 0;
    int slowFrames_ = 0;
    float elapsed_ = 0;
};

}  // namespace battleship

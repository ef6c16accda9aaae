#pragma once

#include "engine/analysis/story.hpp"
#include "game/present/session/playback_driver.hpp"

namespace battleship {

/// Paces a match so that only its highlights are acted out, and all between them flicks by.
class HighlightReel {
public:
    struct Pace {
        /// The move in hand is no highlight.
        bool rushes = false;
        bool startsMove = false;
    };

    /// Call before each update of the driver.
    Pace update(float seconds, PlaybackDriver& driver, const Story& story);

private:
    bool rushes_ = false;
    /// What is left of the pause after a highlight.
    float lingers_ = 0;
};

}  // namespace battleship

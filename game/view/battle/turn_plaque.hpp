#pragma once

#include <string>

#include "engine/rules/side.hpp"
#include "game/media/canvas.hpp"
#include "game/present/timing/animation_clock.hpp"
#include "game/present/timing/easing.hpp"

namespace battleship {

/// The plaque at the top that says whose turn it is, and points to the board under fire.
class TurnPlaque {
public:
    struct Content {
        std::string headline;
        std::string advice;
        Colour colour;
        Side shooter = Side::Blue;
        bool adviceIsWarning = false;
    };

    void update(float seconds, Content content);
    /// `stacked` says that Red's ocean is above Blue's, not to its right.
    void draw(Canvas& canvas, const Rect& area, bool stacked) const;

private:
    Content content_;
    Colour colour_;
    Fade arrival_{0.2F};
    AnimationClock time_;
};

}  // namespace battleship

#pragma once

#include <limits>

#include "game/media/input.hpp"

namespace battleship {

/// For a ship or a weapon in the hand.
inline bool asksToRotate(const Input& input) {
    return input.is(Input::Kind::RightClick) || input.beginsScroll() || input.is('r');
}

/// Reads meaning into the timing of pointer input: a double click, the many steps of one scroll,
/// and the click that only brings the window forward.
class Gestures {
public:
    void advance(float seconds) { now_ += seconds; }
    void setFocused(bool focused);
    /// Marks what is `repeated`, and turns a click that only focuses into a move.
    Input interpret(Input input);

private:
    static constexpr double never = std::numeric_limits<double>::lowest();

    double now_ = 0;
    Vec2 lastPress_;
    double lastPressAt_ = never;
    double lastScrollAt_ = never;
    bool focused_ = true;
    /// A click before then is the one that brings the window forward.
    double focusingUntil_ = never;
};

}  // namespace battleship

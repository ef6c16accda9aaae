#include "game/present/input/gestures.hpp"

#include <algorithm>
#include <utility>

namespace battleship {
namespace {

constexpr double doubleClickSeconds = 0.4;
constexpr float doubleClickReach = 6;
/// A longer pause between steps of the wheel begins a new gesture.
constexpr double scrollPauseSeconds = 0.3;
/// Desktops differ in whether the focus or the click that gave it is reported first.
constexpr double focusClickSeconds = 0.25;

}  // namespace

void Gestures::setFocused(bool focused) {
    if (std::exchange(focused_, focused) == focused) return;
    focusingUntil_ = focused ? std::min(focusingUntil_, now_ + focusClickSeconds)
                             : std::numeric_limits<double>::max();
}

Input Gestures::interpret(Input input) {
    if (input.is(Input::Kind::Wheel)) {
        input.repeated = now_ < lastScrollAt_ + scrollPauseSeconds;
        lastScrollAt_ = now_;
    }
    if (input.is(Input::Kind::Press)) {
        input.repeated = now_ < lastPressAt_ + doubleClickSeconds &&
                         (input.at - lastPress_).length() < doubleClickReach;
        lastPress_ = input.at;
        lastPressAt_ = now_;
    }
    const bool isClick = input.is(Input::Kind::Press) || input.is(Input::Kind::RightClick);
    if (isClick && now_ < focusingUntil_) {
        focusingUntil_ = never;
        return {.kind = Input::Kind::Move, .at = input.at};
    }
    return input;
}

}  // namespace battleship

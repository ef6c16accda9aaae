#pragma once

#include "game/media/geometry.hpp"

namespace battleship {

enum class Key {
    None,
    Left,
    Right,
    Up,
    Down,
    Enter,
    Space,
    Escape,
    Tab,
    BackTab,
    Backspace,
    Delete,
    Undo,
    Mute,
    Fullscreen
};

/// One thing that the player did.
struct Input {
    enum class Kind { Move, Press, Release, RightClick, Wheel, Key, Character };

    Kind kind = Kind::Move;
    /// Where the pointer is, in the stage's units.
    Vec2 at{};
    Key key = Key::None;
    char32_t character = 0;
    /// Positive away from the player.
    int wheel = 0;
    /// The second press of a double click, or a key that is held down.
    bool repeated = false;

    bool is(Kind other) const { return kind == other; }
    bool is(Key other) const { return kind == Kind::Key && key == other; }
    /// `letter` is in lower case, and matches either case.
    bool is(char letter) const {
        const bool upper = character >= 'A' && character <= 'Z';
        return kind == Kind::Character &&
               (upper ? character + ('a' - 'A') : character) == static_cast<char32_t>(letter);
    }
    bool confirms() const { return (is(Key::Enter) || is(Key::Space)) && !repeated; }
    bool fromPointer() const { return kind != Kind::Key && kind != Kind::Character; }

    /// The way that an arrow key points, or zero.
    Vec2 arrow() const {
        return {toFloat(is(Key::Right)) - toFloat(is(Key::Left)),
                toFloat(is(Key::Down)) - toFloat(is(Key::Up))};
    }
};

}  // namespace battleship

#pragma once

#include <string>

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
    Home,
    End,
    SelectAll,
    Undo,
    Mute,
    Fullscreen
};

/// One thing that the player did.
struct Input {
    enum class Kind { Move, Press, Release, RightClick, Wheel, Key, Character, Paste };

    Kind kind = Kind::Move;
    /// Where the pointer is, in the stage's units.
    Vec2 at{};
    Key key = Key::None;
    char32_t character = 0;
    /// Positive away from the player, and zero for a sideways scroll.
    int wheel = 0;
    /// The second press of a double click, a key that is held down, or the rest of a scroll.
    bool repeated = false;
    /// The small letter or digit that the same key bears on a US keyboard, where the player's own
    /// layout types something else there: `s` for a Russian `ы`, or `2` for a French `é`.
    char32_t usKey = 0;
    /// What the clipboard held, as UTF-8.
    std::string pasted{};

    bool is(Kind other) const { return kind == other; }
    bool is(Key other) const { return kind == Kind::Key && key == other; }
    /// `letter` is in lower case, and matches either case.
    bool is(char letter) const { return shortcut() == static_cast<char32_t>(letter); }
    /// What a character means as a command, though not as text. Zero for any other input.
    char32_t shortcut() const {
        if (kind != Kind::Character) return 0;
        if (usKey != 0) return usKey;
        return character >= 'A' && character <= 'Z' ? character + ('a' - 'A') : character;
    }
    /// True once for each turn of the wheel or swipe up or down, however far it runs on.
    bool beginsScroll() const { return kind == Kind::Wheel && wheel != 0 && !repeated; }
    bool confirms() const { return (is(Key::Enter) || is(Key::Space)) && !repeated; }
    bool fromPointer() const {
        return kind != Kind::Key && kind != Kind::Character && kind != Kind::Paste;
    }

    /// The way that an arrow key points, or zero.
    Vec2 arrow() const {
        return {toFloat(is(Key::Right)) - toFloat(is(Key::Left)),
                toFloat(is(Key::Down)) - toFloat(is(Key::Up))};
    }
};

}  // namespace battleship

#include "game/present/input/text_entry.hpp"

#include <doctest/doctest.h>

namespace battleship {
namespace {

TEST_CASE("Home and End move the caret, and what is typed after Ctrl+A replaces it all") {
    TextEntry entry("bc", 10);
    const auto typeAfter = [&](Key key, char32_t character) {
        entry.edit({.kind = Input::Kind::Key, .key = key});
        entry.edit({.kind = Input::Kind::Character, .character = character});
        return entry.text();
    };
    CHECK(typeAfter(Key::Home, 'a') == "abc");
    CHECK(typeAfter(Key::End, 'd') == "abcd");
    CHECK(typeAfter(Key::SelectAll, 'z') == "z");
}

TEST_CASE("typing replaces a suggestion, an arrow keeps it, and a paste is one line that fits") {
    TextEntry entry("Old", 6);
    const auto type = [&](char32_t character) {
        entry.edit({.kind = Input::Kind::Character, .character = character});
    };
    type(' ');
    CHECK(entry.text() == "Old");
    type(U'ж');
    CHECK(entry.text() == "ж");

    entry.suggest("Old");
    entry.moveCaret(-1);
    type('B');
    entry.edit({.kind = Input::Kind::Key, .key = Key::Delete});
    CHECK(entry.text() == "Bld");
    entry.edit({.kind = Input::Kind::Paste, .pasted = "é\t\r\nno"});
    CHECK(entry.text() == "Béld");
    entry.edit({.kind = Input::Kind::Paste, .pasted = "123456"});
    CHECK(entry.text() == "Bé12ld");
}

}  // namespace
}  // namespace battleship

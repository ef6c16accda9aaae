#include "game/present/input/text_entry.hpp"

#include <algorithm>
#include <utility>

#include "engine/text/unicode.hpp"

namespace battleship {

TextEntry::TextEntry(std::string_view suggestion, std::size_t longest) : longest_(longest) {
    suggest(suggestion);
}

void TextEntry::suggest(std::string_view suggestion) {
    characters_ = decodeUtf8(suggestion).substr(0, longest_);
    caret_ = characters_.size();
    selected_ = !characters_.empty();
}

bool TextEntry::edit(const Input& input) {
    if (input.is(Input::Kind::Character)) {
        insert({input.character});
    } else if (input.is(Input::Kind::Paste)) {
        const std::string_view text = trimmed(input.pasted);
        insert(decodeUtf8(text.substr(0, text.find('\n'))));
    } else if (input.is(Key::Home) || input.is(Key::End) || input.is(Key::SelectAll)) {
        caret_ = input.is(Key::Home) ? 0 : characters_.size();
        selected_ = input.is(Key::SelectAll) && !characters_.empty();
    } else if (!input.is(Key::Backspace) && !input.is(Key::Delete)) {
        return false;
    } else if (selected_) {
        suggest("");
    } else if (input.is(Key::Delete)) {
        characters_.erase(caret_, 1);
    } else if (caret_ > 0) {
        characters_.erase(--caret_, 1);
    }
    return true;
}

void TextEntry::insert(std::u32string typed) {
    std::erase_if(typed, isControl);
    // The space that pressed a button arrives next as a character, and must not wipe a suggestion.
    if (typed.empty() || (typed == U" " && (selected_ || characters_.empty()))) return;
    if (selected_) suggest("");
    typed.resize(std::min(typed.size(), longest_ - characters_.size()));
    characters_.insert(caret_, typed);
    caret_ += typed.size();
}

void TextEntry::moveCaret(int direction) {
    if (std::exchange(selected_, false)) {
        if (direction < 0) caret_ = 0;
    } else if (direction > 0) {
        caret_ = std::min(caret_ + 1, characters_.size());
    } else if (caret_ > 0) {
        --caret_;
    }
}

std::string TextEntry::text() const {
    return std::string(trimmed(encodeUtf8(characters_)));
}

}  // namespace battleship

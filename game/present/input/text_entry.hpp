#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "game/media/input.hpp"

namespace battleship {

/// One line of text as it is typed or pasted. It starts as a suggestion, which is selected: the
/// first key takes its place, and an arrow keeps it.
class TextEntry {
public:
    TextEntry(std::string_view suggestion, std::size_t longest);

    void suggest(std::string_view suggestion);
    /// True if the input types, deletes, selects all, or jumps to an end.
    bool edit(const Input& input);
    /// Left (-1) or right (1).
    void moveCaret(int direction);

    /// With no spaces at its ends.
    std::string text() const;
    const std::u32string& characters() const { return characters_; }
    std::size_t caret() const { return caret_; }
    bool selected() const { return selected_; }

private:
    void insert(std::u32string typed);

    std::u32string characters_;
    std::size_t longest_;
    std::size_t caret_ = 0;
    bool selected_ = false;
};

}  // namespace battleship

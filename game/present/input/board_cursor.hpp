#pragma once

#include <optional>
#include <string>

#include "game/media/input.hpp"
#include "game/present/layout/board_layout.hpp"

namespace battleship {

/// The cell that a player is pointing at, by mouse, by arrow keys or by typing its name.
class BoardCursor {
public:
    /// True for a key that it has used. Pointer input is followed, and left for others too.
    bool handle(const Input& input, const BoardLayout& board);

    std::optional<Cell> cell() const { return cell_; }
    bool byKeyboard() const { return byKeyboard_; }
    const std::string& typed() const { return typed_; }

    void finishTyping() { typed_.clear(); }
    /// Brings the cursor to the keyboard, where it was last seen.
    void summon(Grid grid);
    void moveTo(std::optional<Cell> cell);
    /// Whether this digit belongs to a cell's name that is being typed.
    bool expects(char32_t digit, Grid grid) const;

private:
    bool type(const Input& input, Grid grid);

    std::optional<Cell> cell_;
    std::optional<Cell> lastSeen_;
    std::string typed_;
    bool byKeyboard_ = false;
};

}  // namespace battleship

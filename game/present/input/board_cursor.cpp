#include "game/present/input/board_cursor.hpp"

#include <algorithm>

#include "engine/rules/notation.hpp"

namespace battleship {
namespace {

constexpr std::size_t longestName = 5;

Cell nearestInside(Cell cell, Grid grid) {
    return {std::clamp(cell.x, 0, grid.width - 1), std::clamp(cell.y, 0, grid.height - 1)};
}

}  // namespace

bool BoardCursor::handle(const Input& input, const BoardLayout& board) {
    const Grid grid = board.grid();
    if (!input.fromPointer() && !cell_) byKeyboard_ = true;
    if (input.fromPointer()) {
        byKeyboard_ = false;
        typed_.clear();
        moveTo(board.cellAt(input.at));
        return false;
    }
    if (const Vec2 arrow = input.arrow(); arrow != Vec2{}) {
        const Cell step =
            cell_ ? Cell{static_cast<int>(arrow.x), static_cast<int>(arrow.y)} : Cell{};
        summon(grid);
        moveTo(nearestInside(*cell_ + step, grid));
        return true;
    }
    const std::string before = typed_;
    if (!type(input, grid)) return false;
    if (typed_ != before) {
        byKeyboard_ = true;
        const auto named = parseCell(typed_);
        moveTo(named && grid.contains(*named) ? named : std::nullopt);
    }
    return true;
}

void BoardCursor::summon(Grid grid) {
    byKeyboard_ = true;
    typed_.clear();
    moveTo(nearestInside(lastSeen_.value_or(Cell{grid.width / 2 - 1, grid.height / 2 - 1}), grid));
}

bool BoardCursor::type(const Input& input, Grid grid) {
    for (int x = 0; x < grid.width; ++x) {
        if (!input.is(static_cast<char>('a' + x))) continue;
        typed_ = columnName(x);
        return true;
    }
    if (const char32_t digit = input.shortcut(); digit >= '0' && digit <= '9') {
        if (typed_.size() < longestName) typed_ += static_cast<char>(digit);
        return true;
    }
    if (typed_.empty()) return false;
    const bool awaitsSeparator = !parseCell(typed_) && typed_.back() != ' ';
    if (awaitsSeparator && (input.is(Key::Space) || input.is(',') || input.is('-'))) {
        typed_ += ' ';
    } else if (input.is(Key::Backspace)) {
        typed_.pop_back();
    } else if (input.is(Key::Escape)) {
        typed_.clear();
    } else {
        return false;
    }
    return true;
}

bool BoardCursor::expects(char32_t digit, Grid grid) const {
    if (typed_.empty()) return false;
    const auto longer = parseCell(typed_ + static_cast<char>(digit));
    return !cell_ || (longer && grid.contains(*longer));
}

void BoardCursor::moveTo(std::optional<Cell> cell) {
    cell_ = cell;
    if (cell) lastSeen_ = cell;
}

}  // namespace battleship

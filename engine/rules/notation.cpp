#include "engine/rules/notation.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace battleship {
namespace {

constexpr int alphabetSize = 26;

void skipAny(std::string_view& text, std::string_view characters) {
    text.remove_prefix(std::min(text.find_first_not_of(characters), text.size()));
}

/// Saturates, so that a huge number is merely off the grid.
std::optional<int> takeNumber(std::string_view& text) {
    constexpr int farOffAnyGrid = 9999;
    const bool negative = text.starts_with('-');
    if (negative) text.remove_prefix(1);
    std::optional<int> number;
    for (; !text.empty() && text.front() >= '0' && text.front() <= '9'; text.remove_prefix(1)) {
        number = std::min(number.value_or(0) * 10 + (text.front() - '0'), farOffAnyGrid);
    }
    return number && negative ? -*number : number;
}

std::optional<int> takeColumn(std::string_view& text) {
    for (const char first : {'A', 'a'}) {
        if (text.empty() || text.front() < first || text.front() >= first + alphabetSize) continue;
        const int column = text.front() - first + 1;
        text.remove_prefix(1);
        return column;
    }
    return takeNumber(text);
}

}  // namespace

std::string columnName(int x, Notation notation) {
    if (notation == Notation::Numbers) return std::to_string(x + 1);
    return {static_cast<char>('A' + x)};
}

std::string cellName(Cell cell, Notation notation) {
    const bool hasLetter = cell.x >= 0 && cell.x < alphabetSize;
    if (notation == Notation::Letters && hasLetter) {
        return fmt::format("{}{}", columnName(cell.x), cell.y + 1);
    }
    return fmt::format("{} {}", cell.x + 1, cell.y + 1);
}

std::string cellNames(std::span<const Cell> cells) {
    std::string names;
    for (const Cell cell : cells) names.append(names.empty() ? "" : " ").append(cellName(cell));
    return names;
}

std::optional<Cell> parseCell(std::string_view text) {
    skipAny(text, " \t(");
    const bool isLettered = text.find_first_of("-0123456789") != 0;
    const auto column = takeColumn(text);
    // After a letter, or between two numbers with no space, a hyphen is no minus sign.
    if (isLettered) skipAny(text, " \t");
    if (text.starts_with('-') || text.starts_with(" - ")) text.remove_prefix(text.find('-') + 1);
    skipAny(text, " \t,");
    const auto row = takeNumber(text);
    skipAny(text, " \t\r)");
    if (!column || !row || !text.empty()) return std::nullopt;
    return Cell{*column - 1, *row - 1};
}

}  // namespace battleship

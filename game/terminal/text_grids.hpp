#pragma once

#include <string>

#include "engine/rules/observation.hpp"
#include "game/terminal/console.hpp"

namespace battleship {

constexpr Ink inkOf(Side side) {
    return side == Side::Blue ? Ink::Blue : Ink::Red;
}

/// One grid to print: the shots that have fallen on an ocean, over any of its ships that may be
/// seen.
struct TextGrid {
    std::string title;
    Observation seen;
    Fleet ships{};
};

void printGrid(Console& console, const TextGrid& view);
/// The key says what each mark means.
void printGridWithKey(Console& console, const TextGrid& view);
/// Side by side where 80 columns allow.
void printGridsWithKey(Console& console, const TextGrid& left, const TextGrid& right);

}  // namespace battleship

#pragma once

#include <array>
#include <cstddef>
#include <string_view>

#include "engine/rules/cell.hpp"

namespace battleship {

/// Clockwise, as `neighbourSteps` is.
enum class Direction { Right, Down, Left, Up };

inline constexpr std::array allDirections{Direction::Right, Direction::Down, Direction::Left,
                                          Direction::Up};

constexpr Cell stepOf(Direction direction) {
    return neighbourSteps[static_cast<std::size_t>(direction)];
}

/// Whether something that runs that way comes onto the grid at this cell.
constexpr bool entersAt(Cell cell, Direction direction, Grid grid) {
    return !grid.contains(cell - stepOf(direction));
}

constexpr Direction reversed(Direction direction) {
    return allDirections[(static_cast<std::size_t>(direction) + 2) % allDirections.size()];
}

constexpr std::string_view directionId(Direction direction) {
    constexpr std::array<std::string_view, 4> ids{"right", "down", "left", "up"};
    return ids[static_cast<std::size_t>(direction)];
}

}  // namespace battleship

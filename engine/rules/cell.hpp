#pragma once

#include <array>

namespace battleship {

inline constexpr int minGridSide = 6;
inline constexpr int maxGridSide = 16;

/// Counts from 0 at the top left. Players count from 1: see notation.hpp.
struct Cell {
    int x = 0;
    int y = 0;

    bool operator==(const Cell&) const = default;
    constexpr Cell operator+(Cell step) const { return {x + step.x, y + step.y}; }
    constexpr Cell operator-(Cell step) const { return {x - step.x, y - step.y}; }
    constexpr Cell operator*(int times) const { return {x * times, y * times}; }
};

inline constexpr std::array<Cell, 4> neighbourSteps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

struct Grid {
    int width = 10;
    int height = 10;

    bool operator==(const Grid&) const = default;
    constexpr int area() const { return width * height; }
    constexpr Cell lastCell() const { return {width - 1, height - 1}; }
    /// The cell's place in reading order.
    constexpr int indexOf(Cell cell) const { return cell.y * width + cell.x; }
    constexpr bool isOnRim(Cell cell) const {
        return cell.x == 0 || cell.y == 0 || cell.x == width - 1 || cell.y == height - 1;
    }
    constexpr bool contains(Cell cell) const {
        return cell.x >= 0 && cell.x < width && cell.y >= 0 && cell.y < height;
    }
};

inline constexpr Grid largestGrid{maxGridSide, maxGridSide};

}  // namespace battleship

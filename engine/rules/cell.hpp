#pragma once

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

struct Grid {
    int width = 10;
    int height = 10;

    bool operator==(const Grid&) const = default;
    constexpr int area() const { return width * height; }
    constexpr bool contains(Cell cell) const {
        return cell.x >= 0 && cell.x < width && cell.y >= 0 && cell.y < height;
    }
};

}  // namespace battleship

#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>

#include "game/media/geometry.hpp"

namespace battleship::layout {

/// As many cards of about one size as fill an area.
class CardGrid {
public:
    CardGrid(const Rect& area, Vec2 idealCard)
        : area_(area),
          columns_(countIn(area.width, idealCard.x)),
          rows_(countIn(area.height, idealCard.y)) {}

    std::size_t size() const { return static_cast<std::size_t>(columns_) * rows_; }
    /// In reading order.
    Rect operator[](std::size_t slot) const {
        const int index = static_cast<int>(slot);
        return area_.column(index % columns_, columns_, gap).row(index / columns_, rows_, gap);
    }

private:
    static constexpr float gap = 16;

    static int countIn(float room, float each) {
        return std::clamp(static_cast<int>(std::lround(room / (each + gap))), 1, 8);
    }

    Rect area_;
    int columns_;
    int rows_;
};

}  // namespace battleship::layout

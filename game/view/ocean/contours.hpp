#pragma once

#include <array>
#include <span>
#include <vector>

#include "engine/rules/cell.hpp"
#include "game/media/geometry.hpp"

namespace battleship {

/// A smooth surface through one value at the middle of each cell, sampled on a finer lattice.
class SmoothField {
public:
    struct Sample {
        /// In cells.
        Vec2 at;
        float value = 0;
    };
    /// The corners go round it.
    using Square = std::array<Sample, 4>;
    using Segment = std::array<Vec2, 2>;

    /// `values` are in reading order. A cell is `steps` squares across.
    SmoothField(Grid grid, std::span<const float> values, int steps);

    const std::vector<Square>& squares() const { return squares_; }
    /// The pieces of the lines along which the surface is at this level.
    std::vector<Segment> contour(float level) const;

private:
    std::vector<Square> squares_;
};

}  // namespace battleship

#include "game/view/ocean/contours.hpp"

#include <algorithm>
#include <cmath>

namespace battleship {
namespace {

/// A Catmull-Rom curve through `count` values, of which the first lies at 0.5.
float curveThrough(int count, float place, auto valueAt) {
    const float before = std::floor(place - 0.5F);
    const float t = place - 0.5F - before;
    const auto value = [&](int step) {
        return valueAt(std::clamp(static_cast<int>(before) + step, 0, count - 1));
    };
    const float from = value(0);
    const float to = value(1);
    const float leaving = (to - value(-1)) / 2 - (to - from);
    const float arriving = (value(2) - from) / 2 - (to - from);
    return mix(from, to, t) + t * (1 - t) * mix(leaving, -arriving, t);
}

}  // namespace

SmoothField::SmoothField(Grid grid, std::span<const float> values, int steps) {
    const int columns = grid.width * steps + 1;
    std::vector<Sample> samples;
    std::vector<float> row(grid.width);
    for (int down = 0; down <= grid.height * steps; ++down) {
        const float y = toFloat(down) / toFloat(steps);
        for (int x = 0; x < grid.width; ++x)
            row[x] =
                curveThrough(grid.height, y, [&](int at) { return values[at * grid.width + x]; });
        for (int across = 0; across < columns; ++across) {
            const float x = toFloat(across) / toFloat(steps);
            samples.push_back(
                {{x, y}, curveThrough(grid.width, x, [&](int at) { return row[at]; })});
        }
    }
    squares_.reserve(samples.size());
    for (std::size_t top = 0, low = columns; low < samples.size(); ++top, ++low) {
        if ((top + 1) % columns != 0)
            squares_.push_back({samples[top], samples[top + 1], samples[low + 1], samples[low]});
    }
}

std::vector<SmoothField::Segment> SmoothField::contour(float level) const {
    std::vector<Segment> segments;
    for (const Square& square : squares_) {
        Segment segment;
        std::size_t crossings = 0;
        for (std::size_t side = 0; side < square.size(); ++side) {
            const Sample& from = square[side];
            const Sample& to = square[(side + 1) % square.size()];
            if ((from.value < level) == (to.value < level)) continue;
            segment[crossings % 2] = mix(from.at, to.at, progress(level, from.value, to.value));
            if (++crossings % 2 == 0) segments.push_back(segment);
        }
    }
    return segments;
}

}  // namespace battleship

#pragma once

#include <cmath>

#include "engine/rules/random.hpp"
#include "game/media/geometry.hpp"
#include "game/present/timing/easing.hpp"

namespace battleship {

/// A number from 0 to 1 that wanders smoothly from place to place.
class Meander {
public:
    /// Places `reach` cells apart have nothing to do with each other.
    Meander(Random& random, float reach) : seed_(random.next()), reach_(reach) {}

    float at(Vec2 place) const {
        // Slanted, so that its own lattice never lines up with the grid.
        const Vec2 slanted = (place * 0.8F + place.perpendicular() * 0.6F) / reach_;
        const Vec2 knot{std::floor(slanted.x), std::floor(slanted.y)};
        const auto row = [&](float y) {
            return mix(atKnot(knot.x, y), atKnot(knot.x + 1, y), easeInOut(slanted.x - knot.x));
        };
        return mix(row(knot.y), row(knot.y + 1), easeInOut(slanted.y - knot.y));
    }

private:
    float atKnot(float x, float y) const {
        return toFloat(Random(seed_ + static_cast<Seed>(std::lround(x + 1000 * y))).fraction());
    }

    Seed seed_;
    float reach_;
};

}  // namespace battleship

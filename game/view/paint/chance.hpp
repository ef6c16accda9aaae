#pragma once

#include "engine/rules/random.hpp"
#include "game/media/geometry.hpp"

namespace battleship {

inline float anyBetween(Random& random, float low, float high) {
    return mix(low, high, toFloat(random.fraction()));
}

}  // namespace battleship

#pragma once

#include "game/media/canvas.hpp"
#include "game/view/ocean/ship_art.hpp"

namespace battleship {

/// A hull at the waterline, in cells.
struct Waterline {
    float length = 1;
    float beam = 0.5F;
    /// The share of her length that she takes to widen from the stem.
    float entry = 0.42F;
};

/// Her bow wave, the wash along her sides, and the water that her screws churn.
void drawWake(Canvas& canvas, const ShipPose& pose, const Waterline& hull, float time);

}  // namespace battleship

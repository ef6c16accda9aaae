#pragma once

#include "engine/campaign/progress.hpp"
#include "game/media/canvas.hpp"

namespace battleship {

/// Gold if it is held, and otherwise an outline in `hollow`.
void drawStar(Canvas& canvas, Vec2 centre, float size, bool held, Colour hollow);
void drawStars(Canvas& canvas, const Rect& row, const Stars& stars, Colour hollow);

/// When each star of a mission's result lands, in seconds from the start of their show.
constexpr float starLandsAt(int star) {
    return 0.5F + 0.4F * toFloat(star);
}
void drawStarsLanding(Canvas& canvas, const Rect& area, const Stars& stars, float age);

}  // namespace battleship

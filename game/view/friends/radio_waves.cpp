#include "game/view/friends/radio_waves.hpp"

#include <cmath>

#include "game/view/paint/shapes.hpp"
#include "game/view/paint/sprites.hpp"

namespace battleship {

void drawRadioWaves(Canvas& canvas, Vec2 centre, float radius, Colour colour, float time) {
    constexpr int rings = 3;
    for (int ring = 0; ring < rings; ++ring) {
        const float spread = std::fmod(time / 3 + toFloat(ring) / rings, 1.0F);
        const float reach = radius * mix(0.45F, 1, spread);
        strokeRounded(canvas, Rect::around(centre, {2 * reach, 2 * reach}), reach,
                      colour.faded(0.7F * (1 - spread) * progress(spread, 0, 0.1F)), 2);
    }
    drawIcon(canvas, "radio", centre, 0.56F * radius, colour);
}

}  // namespace battleship

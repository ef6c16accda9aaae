#include "game/view/paint/fittings.hpp"

#include <algorithm>
#include <cmath>

#include "game/view/paint/sprites.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {

void drawRivets(Canvas& canvas, Vec2 from, Vec2 to, float pitch) {
    const long gaps = std::max(1L, std::lround((to - from).length() / pitch));
    for (long rivet = 0; rivet <= gaps; ++rivet)
        drawSprite(canvas, {{"frame/rivet"}},
                   {mix(from, to, toFloat(rivet) / toFloat(gaps)), {9, 9}});
}

void drawScrews(Canvas& canvas, const Rect& corners) {
    for (const Vec2 at : {corners.at(0, 0), corners.at(1, 0), corners.at(0, 1), corners.at(1, 1)})
        drawSprite(canvas, {{"frame/screw"}}, {at, {12, 12}});
}

void drawLamp(Canvas& canvas, Vec2 centre, float size, Colour colour, float lit) {
    drawSprite(canvas, {{"frame/lamp"}},
               {centre, {size, size}, mix(mix(theme::steel, colour, 0.2F), colour, lit)});
    if (lit > 0)
        drawSprite(canvas, sheets::glow,
                   {.at = centre,
                    .size = Vec2{size, size} * 2.6F,
                    .colour = colour.faded(0.55F * lit),
                    .blend = Blend::Add});
}

void drawPaperClip(Canvas& canvas, Vec2 at) {
    drawSprite(canvas, {{"frame/clip"}},
               {.at = at + Vec2{0, 15}, .size = {24, 48}, .angle = 0.08F});
}

}  // namespace battleship

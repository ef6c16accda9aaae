#include "game/view/weather/rain.hpp"

#include <cmath>
#include <vector>

#include "engine/rules/random.hpp"
#include "game/view/paint/chance.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/weather/wind.hpp"

namespace battleship {
namespace {

/// A streak on the left half, and a ring on the right.
constexpr Image rainImage{"sea/rain"};
constexpr float unitsForEachDrop = 4400;
constexpr float dropSeconds = 0.9F;
/// The share of a drop's time that it spends in the air.
constexpr float falling = 0.36F;

void addRainMark(std::vector<Vertex>& triangles, Vec2 at, Vec2 along, float halfWidth,
                 float opacity, float u) {
    const Vec2 across = along.normalised().perpendicular() * halfWidth;
    const Colour colour = Colour{}.faded(opacity);
    addQuad(triangles, {Vertex{at - along - across, colour, {u, 0}},
                        {at + along - across, colour, {u + 0.5F, 0}},
                        {at + along + across, colour, {u + 0.5F, 1}},
                        {at - along + across, colour, {u, 1}}});
}

void addDrop(std::vector<Vertex>& triangles, const Rect& window, Random random, float age) {
    const float down = toFloat(random.fraction());
    const Vec2 landing = window.at(toFloat(random.fraction()), down);
    const float size = anyBetween(random, 0.6F, 1.2F);
    if (age < falling) {
        // Seen from above, a drop is blown along, and falls away towards the middle of the view.
        const Vec2 course = wind + (window.centre() - landing) * (0.45F / window.width);
        const float height = 1 - age / falling;
        addRainMark(triangles, landing - course * (210 * height * size),
                    course * (size * mix(14, 34, height)), 1.5F, 0.55F * progress(height, 1, 0.7F),
                    0);
    } else {
        const float spread = progress(age, falling, 1);
        const float radius = size * mix(1.5F, 9, std::sqrt(spread));
        addRainMark(triangles, landing, {radius, 0}, radius, 0.4F * (1 - spread), 0.5F);
    }
}

}  // namespace

void drawRain(Canvas& canvas, float amount, float time) {
    const Rect window = canvas.viewport().bounds();
    const int drops = static_cast<int>(amount * window.width * window.height / unitsForEachDrop);
    if (drops == 0) return;
    std::vector<Vertex> triangles;
    triangles.reserve(6 * static_cast<std::size_t>(drops));
    for (int drop = 0; drop < drops; ++drop) {
        Random own(drop);
        const double falls = time / dropSeconds + own.fraction();
        addDrop(triangles, window, Random(own.next() + static_cast<Seed>(falls)),
                toFloat(falls - std::floor(falls)));
    }
    const Canvas::Outdoors outdoors(canvas, 0.5F);
    canvas.fill(triangles, rainImage, Blend::Normal);
}

}  // namespace battleship

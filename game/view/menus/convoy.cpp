#include "game/view/menus/convoy.hpp"

#include <array>
#include <cmath>
#include <string_view>

#include "game/view/ocean/ship_art.hpp"
#include "game/view/paint/sprites.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {
namespace {

struct Station {
    std::string_view name;
    int length;
    Vec2 at;
    float cellSize;
};

constexpr std::array stations{
    Station{"Destroyer", 3, {1010, 128}, 66},
    Station{"Carrier", 5, {850, 330}, 96},
    Station{"Battleship", 4, {790, 570}, 88},
    Station{"Cruiser", 3, {1075, 660}, 70},
};
constexpr float course = -0.38F;
constexpr float unitsPerSecond = 34;

/// Foam is dropped at `from` and left behind, spreading sideways by `spread` as it goes.
void drawFoamTrail(Canvas& canvas, Vec2 from, float reach, float spread, Vec2 sizes, float strength,
                   float time) {
    const Vec2 astern = Vec2::towards(course + pi);
    const int patches = static_cast<int>(reach / sizes.x * 1.7F);
    for (int patch = 0; patch < patches; ++patch) {
        const float cycle = time * unitsPerSecond / reach + toFloat(patch) / toFloat(patches);
        const float age = cycle - std::floor(cycle);
        const float quirk = std::sin(toFloat(patch) * 12.9F + from.y * 0.002F + spread);
        const float size = mix(sizes.x, sizes.y, age);
        const Vec2 at =
            from + astern * (reach * age) +
            astern.perpendicular() * (spread * std::pow(age, 0.7F) + quirk * size * 0.08F);
        drawSprite(canvas, sheets::foam,
                   {at,
                    {size, size},
                    theme::white.faded(strength * progress(age, 0, 0.05F) * (1 - age) * (1 - age)),
                    quirk * 40 + age});
    }
}

void drawWake(Canvas& canvas, const ShipPose& pose, float length, float time) {
    const Vec2 toBow = Vec2::towards(course) * (length * 0.48F);
    const float beam = pose.cellSize;
    drawFoamTrail(canvas, pose.centre - toBow * 0.9F, length * 1.1F, 0, Vec2{0.55F, 1.15F} * beam,
                  0.85F, time);
    for (const float side : {-1.0F, 1.0F}) {
        drawFoamTrail(canvas, pose.centre + toBow, length * 1.05F, side * beam * 1.05F,
                      Vec2{0.24F, 0.6F} * beam, 0.8F, time);
    }
}

ShipPose poseOf(const Station& station, float time) {
    const float surge = 16 * std::sin(time * 0.17F + station.at.y);
    return ShipPose{station.at + Vec2::towards(course) * surge, station.cellSize, course}.riding(
        time);
}

}  // namespace

void drawConvoy(Canvas& canvas, const Rect& area, float time) {
    const Canvas::Layer placed(canvas, 1, area.centre() - Vec2{840, 360});
    for (const Station& station : stations)
        drawWake(canvas, poseOf(station, time), station.cellSize * toFloat(station.length), time);
    for (const Station& station : stations) {
        drawShip(canvas, Side::Blue, {std::string(station.name), station.length},
                 poseOf(station, time));
    }
}

}  // namespace battleship

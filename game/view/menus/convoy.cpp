#include "game/view/menus/convoy.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>

#include "game/view/menus/wake.hpp"

namespace battleship {
namespace {

struct ConvoyShip {
    Hull hull;
    int length;
    float beam;
    float entry;
    float cellSize;

    /// The drawings leave a little room at each end.
    Waterline waterline() const { return {toFloat(length) - 0.1F, beam, entry}; }
};

constexpr std::array convoyShips{ConvoyShip{Hull::Destroyer, 3, 0.42F, 0.38F, 62},
                                 ConvoyShip{Hull::Carrier, 5, 0.66F, 0.22F, 92},
                                 ConvoyShip{Hull::Battleship, 4, 0.7F, 0.44F, 84},
                                 ConvoyShip{Hull::Cruiser, 3, 0.54F, 0.44F, 68}};

/// Where each ship keeps station, from the middle of an area of this size.
struct Disposition {
    Vec2 size;
    float course;
    std::array<Vec2, convoyShips.size()> stations;

    float scaleIn(const Rect& area) const {
        return std::min(area.width / size.x, area.height / size.y);
    }
};

constexpr std::array dispositions{
    Disposition{{640, 700}, -0.38F, {{{130, -250}, {40, -60}, {-90, 190}, {185, 262}}}},
    Disposition{{1000, 430}, -0.26F, {{{-250, -135}, {110, -70}, {-270, 125}, {360, 125}}}},
    Disposition{{440, 940}, -0.95F, {{{-110, -340}, {20, -150}, {50, 170}, {125, 355}}}},
};

}  // namespace

void drawConvoy(Canvas& canvas, const Rect& area, float time) {
    const Disposition& disposition = *std::ranges::max_element(
        dispositions, {}, [&](const Disposition& each) { return each.scaleIn(area); });
    const float scale = disposition.scaleIn(area);
    const auto forEachShip = [&](auto draw) {
        for (std::size_t index = 0; index < convoyShips.size(); ++index) {
            const ConvoyShip& ship = convoyShips[index];
            const float surge = 12 * std::sin(time * 0.17F + 2.3F * toFloat(index));
            const Vec2 at = disposition.stations[index] + Vec2::towards(disposition.course) * surge;
            draw(ship,
                 ShipPose{area.centre() + at * scale, ship.cellSize * scale, disposition.course}
                     .riding(time));
        }
    };
    forEachShip([&](const ConvoyShip& ship, const ShipPose& pose) {
        drawWake(canvas, pose, ship.waterline(), time);
    });
    forEachShip([&](const ConvoyShip& ship, const ShipPose& pose) {
        drawShip(canvas, Side::Blue, {.length = ship.length, .hull = ship.hull}, pose);
    });
}

}  // namespace battleship

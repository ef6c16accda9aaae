#include "game/view/panels/fleet_panels.hpp"

#include <algorithm>
#include <vector>

#include <fmt/format.h>

#include "engine/io/text.hpp"
#include "game/view/ocean/ship_art.hpp"
#include "game/view/paint/chrome.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/sprites.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {
namespace {

constexpr int mostInARow = 6;

struct ClassStatus {
    ShipClass ship;
    int total = 0;
    int afloat = 0;

    std::string name() const {
        return total == 1 || afloat == 0 ? ship.name : fmt::format("{}× {}", afloat, ship.name);
    }
};

std::vector<ClassStatus> statusByClass(const Observation& seen) {
    const std::vector<ShipClass>& fleet = seen.rules().fleets[seen.target()];
    std::vector<ClassStatus> classes;
    for (auto ship = fleet.begin(); ship != fleet.end(); ++ship) {
        if (std::find(fleet.begin(), ship, *ship) != ship) continue;
        classes.push_back(
            {*ship, static_cast<int>(std::count(fleet.begin(), fleet.end(), *ship)),
             static_cast<int>(std::count(seen.afloat().begin(), seen.afloat().end(), *ship))});
    }
    return classes;
}

/// A pip for each cell of the ship's length.
void drawLength(Canvas& canvas, int length, const Rect& area, Colour colour) {
    const float pitch = std::min(9.0F, area.width / toFloat(length));
    const Rect pips = Rect::around(area.centre(), {pitch * toFloat(length), area.height});
    for (int pip = 0; pip < length; ++pip)
        fillRect(canvas, pips.column(pip, length, pitch * 0.25F), colour);
}

void drawClass(Canvas& canvas, const Rect& area, const ClassStatus& status, Side side,
               bool withProfile) {
    const bool lost = status.afloat == 0;
    const Rect name{area.x, area.bottom() - 22, area.width, 14};
    const TextStyle style =
        theme::note.sized(13).centred().in(lost ? theme::mist.faded(0.8F) : theme::foam);
    if (withProfile) {
        const Rect profile =
            Rect::around({area.centre().x, area.y + 11},
                         {std::min(area.width, 19 * toFloat(status.ship.length)), 24});
        drawShipProfile(canvas, status.ship, profile,
                        lost ? theme::mist.faded(0.22F) : theme::sides[side]);
        if (lost) drawIcon(canvas, "close", profile.centre() + Vec2{0, 3}, 20, theme::bad);
    }
    drawInside(canvas, status.name(), name, style);
    drawLength(canvas, status.ship.length, {area.x, area.bottom() - 5, area.width, 3},
               theme::mist.faded(lost ? 0.25F : 0.8F));
    if (lost && !withProfile)
        drawRule(canvas, name.at(0.1F, 0.5F), name.at(0.9F, 0.5F), theme::bad);
}

}  // namespace

void drawFleetHeader(Canvas& canvas, const Rect& area, Side side, std::string_view commander) {
    constexpr float textWidth = 290;
    const float inward = side == Side::Blue ? 1.0F : -1.0F;
    const Align align = side == Side::Blue ? Align::Left : Align::Right;
    const Vec2 edge = area.at(side == Side::Blue ? 0 : 1, 0.5F);
    drawCrest(canvas, side, edge + Vec2{inward * 23, 0}, 48);
    drawOnSea(canvas, upperCase(navyName(side)), edge + Vec2{inward * 56, -9}, textWidth,
              theme::heading.sized(18).aligned(align));
    drawOnSea(canvas, fmt::format("{}  ·  {}", callSign(side), commander),
              edge + Vec2{inward * 56, 12}, textWidth,
              theme::note.in(mix(theme::sides[side], theme::foam, 0.45F)).aligned(align));
}

void drawFleetList(Canvas& canvas, const Rect& area, const Observation& seen) {
    drawPanel(canvas, area);
    const std::vector<ClassStatus> classes = statusByClass(seen);
    const int count = static_cast<int>(classes.size());
    const int rows = count > mostInARow ? 2 : 1;
    const int columns = (count + rows - 1) / rows;
    for (int index = 0; index < count; ++index) {
        const Rect place = area.inset(theme::gap, theme::tight)
                               .row(index / columns, rows)
                               .column(index % columns, columns, theme::tight);
        drawClass(canvas, place, classes[index], seen.target(), rows == 1);
    }
}

}  // namespace battleship

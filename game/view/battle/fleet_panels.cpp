#include "game/view/battle/fleet_panels.hpp"

#include <algorithm>
#include <vector>

#include <fmt/format.h>

#include "engine/text/unicode.hpp"
#include "game/language/translation.hpp"
#include "game/present/playback/spectacle.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/view/ocean/ship_art.hpp"
#include "game/view/paint/chrome.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/sprites.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {
namespace {

constexpr int mostInARow = 6;
constexpr TextStyle nameStyle = theme::note.sized(13).centred();

struct ClassStatus {
    ShipClass ship;
    int total = 0;
    int afloat = 0;
    /// Which cells are hit, for each ship afloat. Empty where that may not be shown.
    std::vector<std::vector<bool>> damage{};

    std::string name() const {
        return total == 1 || afloat == 0 ? trConfig(ship.name)
                                         : tr("{afloat}× {ship}", afloat, trConfig(ship.name));
    }
};

std::vector<std::vector<bool>> damageTo(const ShipClass& shipClass, const ShownOcean& ocean) {
    std::vector<std::vector<bool>> damage;
    for (const Ship& ship : ocean.fleet) {
        if (!ship.isOf(shipClass) || ocean.wreckAt(ship.berth.origin) != nullptr) continue;
        std::vector<bool>& cells = damage.emplace_back();
        for (const Cell cell : ship.berth.cells().cells())
            cells.push_back(ocean.seen.hits().contains(cell));
    }
    return damage;
}

std::vector<ClassStatus> statusByClass(const ShownOcean& ocean, bool withDamage) {
    const Observation& seen = ocean.seen;
    const std::vector<ShipClass>& fleet = seen.rules().fleets[seen.target()];
    std::vector<ClassStatus> classes;
    for (auto ship = fleet.begin(); ship != fleet.end(); ++ship) {
        if (std::find(fleet.begin(), ship, *ship) != ship) continue;
        classes.push_back({*ship, static_cast<int>(std::ranges::count(fleet, *ship)),
                           static_cast<int>(std::ranges::count(seen.afloat(), *ship))});
        if (withDamage) classes.back().damage = damageTo(*ship, ocean);
    }
    return classes;
}

/// A pip for each cell of each ship, burning where she is hit.
void drawPips(Canvas& canvas, const ClassStatus& status, const Rect& area) {
    const std::vector<std::vector<bool>> unknown{std::vector<bool>(status.ship.length)};
    const auto& ships = status.damage.empty() ? unknown : status.damage;
    constexpr float pipsBetweenShips = 1;
    const float pipsAcross =
        toFloat(ships.size()) * (toFloat(status.ship.length) + pipsBetweenShips) - pipsBetweenShips;
    const float pitch = std::min(9.0F, area.width / pipsAcross);
    float x = area.centre().x - pitch * (pipsAcross - 0.25F) / 2;
    for (const std::vector<bool>& cells : ships) {
        for (const bool hit : cells) {
            const Rect pip{x, area.y, pitch * 0.75F, area.height};
            if (hit) {
                drawSprite(canvas, sheets::glow,
                           {.at = pip.centre(),
                            .size = {14, 14},
                            .colour = theme::fire.faded(0.45F),
                            .blend = Blend::Add});
                fillRect(canvas, pip.inset(0, -1), theme::fire);
            } else {
                fillRect(canvas, pip, theme::mist.faded(status.afloat == 0 ? 0.25F : 0.8F));
            }
            x += pitch;
        }
        x += pitch * pipsBetweenShips;
    }
}

void drawClass(Canvas& canvas, const Rect& area, const ClassStatus& status, Side side,
               bool withProfile) {
    const bool lost = status.afloat == 0;
    const Rect name = area.bottomPart(22).topPart(14);
    const TextStyle style = nameStyle.in(lost ? theme::mist.faded(0.8F) : theme::foam);
    if (withProfile) {
        const Rect profile =
            Rect::around({area.centre().x, area.y + 11},
                         {std::min(area.width, 19 * toFloat(status.ship.length)), 24});
        drawShipProfile(canvas, status.ship, profile,
                        lost ? theme::mist.faded(0.22F) : theme::sides[side]);
        if (lost) drawIcon(canvas, "close", profile.centre() + Vec2{0, 3}, 20, theme::bad);
    }
    drawInside(canvas, status.name(), name, style);
    drawPips(canvas, status, area.bottomPart(5).topPart(3));
    if (lost && !withProfile)
        drawRule(canvas, name.at(0.1F, 0.5F), name.at(0.9F, 0.5F), theme::bad);
}

/// Shows which ship to protect, or to hunt.
void drawWeaponBadge(Canvas& canvas, const Rect& area, const ShipClass& ship,
                     const Observation& seen) {
    const std::vector<Weapon>& weapons = seen.rules().weapons[seen.target()];
    const auto weapon = std::ranges::find(weapons, ship.id, &Weapon::ship);
    if (weapon == weapons.end()) return;
    drawIcon(canvas, pictureOf(spectacleOf(*weapon, seen.rules(), seen.target())),
             area.topLeft() + Vec2{10, 6}, 15, theme::brightBrass);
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

void drawFleetList(Canvas& canvas, const Rect& area, const ShownOcean& ocean, bool huntedByPerson) {
    drawPanel(canvas, area);
    const std::vector<ClassStatus> classes = statusByClass(ocean, !huntedByPerson);
    const int count = static_cast<int>(classes.size());
    const int rows = count > mostInARow ? 2 : 1;
    const int columns = (count + rows - 1) / rows;
    for (int row = 0; row < rows; ++row) {
        const auto inRow =
            std::span(classes).subspan(row * columns, std::min(columns, count - row * columns));
        Rect rest = area.inset(theme::gap, theme::tight).row(row, rows);
        const float even = rest.column(0, columns, theme::tight).width;
        // Where even columns would cut a name short, each is as wide as its share of the names.
        bool allFit = true;
        float names = 0;
        for (const ClassStatus& status : inRow) {
            allFit = allFit && fits(canvas, status.name(), even, nameStyle);
            names += canvas.widthOf(status.name(), nameStyle);
        }
        for (const ClassStatus& status : inRow) {
            const float share =
                allFit ? 1 : toFloat(columns) * canvas.widthOf(status.name(), nameStyle) / names;
            const Rect place = rest.cutLeft(even * share, theme::tight);
            drawClass(canvas, place, status, ocean.seen.target(), rows == 1);
            if (rows == 1 && status.afloat > 0)
                drawWeaponBadge(canvas, place, status.ship, ocean.seen);
        }
    }
}

}  // namespace battleship

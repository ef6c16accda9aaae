#include "game/view/battle/fleet_panels.hpp"

#include <algorithm>
#include <vector>

#include "engine/text/unicode.hpp"
#include "game/language/translation.hpp"
#include "game/present/layout/screen_layout.hpp"
#include "game/present/playback/spectacle.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/view/ocean/ship_art.hpp"
#include "game/view/paint/materials.hpp"
#include "game/view/paint/paperwork.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/sprites.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {
namespace {

constexpr int mostInARow = 6;
constexpr TextStyle nameStyle = theme::note.sized(13).in(theme::ink).centred();

struct ClassStatus {
    ShipClass ship;
    int total = 0;
    int afloat = 0;
    /// Which cells are hit, for each ship afloat. Empty where that may not be shown.
    std::vector<std::vector<bool>> damage{};
    /// The icon of her weapon, which shows which ship to protect or to hunt. Empty if she has none.
    std::string weaponIcon{};

    std::string name() const {
        return total == 1
                   ? trConfig(ship.name)
                   : tr("{afloat}× {ship}", afloat == 0 ? total : afloat, trConfig(ship.name));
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
        const std::vector<Weapon>& weapons = seen.rules().weapons[seen.target()];
        const auto weapon = std::ranges::find(weapons, ship->id, &Weapon::ship);
        if (weapon != weapons.end() && classes.back().afloat > 0)
            classes.back().weaponIcon =
                pictureOf(spectacleOf(*weapon, seen.rules(), seen.target()));
        if (withDamage) classes.back().damage = damageTo(*ship, ocean);
    }
    return classes;
}

/// A pip for each cell of each ship, red where she is hit.
void drawPips(Canvas& canvas, const ClassStatus& status, const Rect& area) {
    const std::vector<std::vector<bool>> unknown{std::vector<bool>(status.ship.length)};
    const auto& ships = status.damage.empty() ? unknown : status.damage;
    constexpr float pipsBetweenShips = 1;
    const float pipsAcross =
        toFloat(ships.size()) * (toFloat(status.ship.length) + pipsBetweenShips) - pipsBetweenShips;
    const float pitch = std::min(2.6F * area.height, area.width / pipsAcross);
    float x = area.centre().x - pitch * (pipsAcross - 0.25F) / 2;
    for (const std::vector<bool>& cells : ships) {
        for (const bool hit : cells) {
            const Rect pip{x, area.y, pitch * 0.75F, area.height};
            if (hit) {
                drawSprite(canvas, sheets::glow,
                           {pip.centre(), Vec2{2.4F, 2} * pitch, theme::fire});
                fillRect(canvas, pip.inset(-0.5F, -1), theme::redPencil);
            } else {
                fillRect(canvas, pip, theme::ink.faded(status.afloat == 0 ? 0.2F : 0.6F));
            }
            x += pitch;
        }
        x += pitch * pipsBetweenShips;
    }
}

void drawClassName(Canvas& canvas, Rect area, const ClassStatus& status, const TextStyle& style) {
    const float icon = style.size + 3;
    if (!status.weaponIcon.empty() && fits(canvas, status.name(), area.width - icon, style)) {
        const float width = std::min(area.width, icon + canvas.widthOf(status.name(), style) + 1);
        area = Rect::around(area.centre(), {width, area.height});
        drawIcon(canvas, status.weaponIcon, area.cutLeft(icon).centre(), style.size, style.colour);
    }
    drawInside(canvas, status.name(), area, style);
}

/// Her silhouette grows with `area`, to the scale that suits a ship of `longest` cells.
void drawClass(Canvas& canvas, Rect area, const ClassStatus& status, Side side, int longest) {
    const bool lost = status.afloat == 0;
    const bool roomy = area.height > 60;
    const Rect pips = area.cutBottom(roomy ? 7 : 6, 2).topPart(roomy ? 5 : 4);
    const Rect name = area.cutBottom(roomy ? 20 : 14, area.height > 36 ? 2 : 0);
    const TextStyle style = nameStyle.sized(roomy && area.width > 140 ? 15 : 13)
                                .in(lost ? theme::faintInk : theme::ink);
    drawClassName(canvas, name, status, style);
    drawPips(canvas, status, pips);
    if (area.height < 14) {
        if (lost)
            drawPencil(canvas, PencilMark::Line, name.inset(name.width / 10, 3), theme::redPencil);
        return;
    }
    const float perCell = std::clamp(area.width / toFloat(longest), 19.0F, area.height + 19);
    const Rect profile = Rect::around(
        area.centre(), {std::min(area.width, perCell * toFloat(status.ship.length)), area.height});
    drawShipProfile(canvas, status.ship, profile,
                    lost ? theme::ink.faded(0.4F) : theme::inks[side]);
    if (lost)
        drawPencil(canvas, PencilMark::Cross,
                   Rect::around(profile.at(0.5F, 0.6F), Vec2{2, 1} * std::min(area.height, 44.0F)),
                   theme::redPencil);
}

/// Where even columns would cut a name short, each is as wide as its share of the names.
std::vector<Rect> placesInRow(Canvas& canvas, Rect row, std::span<const ClassStatus> classes,
                              int columns) {
    const float even = row.column(0, columns, theme::tight).width;
    bool allFit = true;
    float names = 0;
    for (const ClassStatus& status : classes) {
        allFit = allFit && fits(canvas, status.name(), even, nameStyle);
        names += canvas.widthOf(status.name(), nameStyle);
    }
    std::vector<Rect> places;
    for (const ClassStatus& status : classes) {
        const float share =
            allFit ? 1 : toFloat(columns) * canvas.widthOf(status.name(), nameStyle) / names;
        places.push_back(row.cutLeft(even * share, theme::tight));
    }
    return places;
}

}  // namespace

void drawFleetHeader(Canvas& canvas, const Rect& area, Side side, const Nameplate& nameplate,
                     Align align) {
    Rect words = area;
    const Rect emblem = align == Align::Left ? words.cutLeft(area.height, theme::gap)
                                             : words.cutRight(area.height, theme::gap);
    drawSprite(canvas, {{nameplate.emblem}}, {emblem.centre(), emblem.size()});
    const Vec2 anchor = words.at(align == Align::Left ? 0 : 1, 0.5F);
    drawFitted(canvas, upperCase(navyName(side)), anchor - Vec2{0, 8}, words.width,
               theme::heading.sized(18).aligned(align));
    const TextStyle style =
        theme::label.sized(15).in(mix(theme::sides[side], theme::foam, 0.35F)).aligned(align);
    const bool roomy = fits(canvas, nameplate.billing, words.width, style);
    drawFitted(canvas, roomy ? nameplate.billing : nameplate.name, anchor + Vec2{0, 12},
               words.width, style);
}

void drawFleetList(Canvas& canvas, const Rect& area, const ShownOcean& ocean, bool huntedByPerson) {
    const std::vector<ClassStatus> classes = statusByClass(ocean, !huntedByPerson);
    const int count = static_cast<int>(classes.size());
    const bool upright = area.height > 150;
    const int columnsIfUpright = area.height < 56 * toFloat(count) && area.width > 220 ? 2 : 1;
    const int rowsIfFlat = count > mostInARow ? 2 : 1;
    const int columns = upright ? columnsIfUpright : (count + rowsIfFlat - 1) / rowsIfFlat;
    const int rows = (count + columns - 1) / columns;
    int longest = 1;
    for (const ClassStatus& status : classes) longest = std::max(longest, status.ship.length);

    drawPaper(canvas, area, theme::paper.dimmed(upright ? 0.84F : 0.92F));
    const Rect inside = upright
                            ? layout::centred(area.inset(8, 14), {area.width, 110 * toFloat(rows)})
                            : area.inset(4, 2);
    for (int row = 0; row < rows; ++row) {
        const auto inRow =
            std::span(classes).subspan(row * columns, std::min(columns, count - row * columns));
        const std::vector<Rect> places =
            placesInRow(canvas, inside.row(row, rows, upright ? 8 : 0), inRow, columns);
        for (std::size_t index = 0; index < inRow.size(); ++index)
            drawClass(canvas, places[index], inRow[index], ocean.seen.target(), longest);
    }
}

}  // namespace battleship

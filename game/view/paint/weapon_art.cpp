#include "game/view/paint/weapon_art.hpp"

#include <algorithm>
#include <cstdlib>
#include <string>
#include <vector>

#include "game/language/translation.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/sprites.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {

void drawWeaponEmblem(Canvas& canvas, Spectacle spectacle, Vec2 centre, float size, Colour tint) {
    const std::string file = "weapons/" + std::string(pictureOf(spectacle));
    drawSprite(canvas, {{file}}, {centre, {size, size}, tint});
}

void drawSupplyPips(Canvas& canvas, const Rect& area, int slots, float filled, Colour colour) {
    constexpr float narrowestPip = 5;
    const int pips = area.width / toFloat(slots) < narrowestPip ? 1 : slots;
    for (int index = 0; index < pips; ++index) {
        const Rect pip = area.column(index, pips, 2);
        const float share =
            std::clamp(filled * toFloat(pips) / toFloat(slots) - toFloat(index), 0.0F, 1.0F);
        fillRounded(canvas, pip, 1.5F, theme::abyss.faded(0.8F));
        strokeRounded(canvas, pip, 1.5F, theme::foam.faded(0.22F));
        if (share < 0.02F) continue;
        const Colour lit = colour.faded(pips == 1 ? 1 : share);
        fillRounded(canvas, pips == 1 ? pip.leftPart(pip.width * share) : pip, 1.5F, lit,
                    lit.dimmed(0.75F));
    }
}

void drawPatternDiagram(Canvas& canvas, const Rect& area, const Weapon& weapon, Colour colour) {
    int reach = 2;
    for (const Cell cell : weapon.pattern)
        reach = std::max({reach, std::abs(cell.x), std::abs(cell.y)});
    const Grid grid{2 * reach + 1, 2 * reach + 1};
    const WeaponUse use = aimThrough(weapon, {reach, reach}, Direction::Right, grid);
    const CellSet covered = CellSet::of(reachOf(weapon, use, grid, {}));
    for (const Cell cell : CellSet::wholeOf(grid).cells()) {
        const Rect square = area.column(cell.x, grid.width, 1).row(cell.y, grid.height, 1);
        fillRect(canvas, square,
                 covered.contains(cell)
                     ? colour.faded(weapon.kind == Weapon::Kind::Scan ? 0.55F : 1)
                     : theme::slate);
    }
    if (weapon.kind == Weapon::Kind::Torpedo)
        drawIcon(canvas, "forward", area.centre(), area.height / 4, theme::navy);
}

void drawWeaponCarried(Canvas& canvas, Rect area, const Rules& rules, Side side,
                       const ShipClass& ship) {
    const auto first = std::ranges::find(rules.weapons[side], ship.id, &Weapon::ship);
    if (first == rules.weapons[side].end()) return;
    std::vector<std::string> names;
    for (const Weapon& weapon : rules.weapons[side]) {
        if (weapon.ship == ship.id) names.push_back(trConfig(weapon.name));
    }
    drawIcon(canvas, pictureOf(spectacleOf(*first, rules, side)),
             area.cutLeft(area.height, theme::tight).centre(), area.height, theme::brightBrass);
    drawInside(canvas, joined(names, ", "), area, theme::note.sized(13).in(theme::brightBrass));
}

}  // namespace battleship

#include "game/view/battle/weapon_preview.hpp"

#include <array>
#include <cmath>
#include <vector>

#include "game/view/paint/cell_geometry.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {
namespace {

void drawArrow(Canvas& canvas, const Rect& cell, Direction direction, Colour colour) {
    const Vec2 ahead = toVec2(stepOf(direction)) * (cell.width * 0.11F);
    const Vec2 tip = cell.centre() + ahead;
    const std::array path{tip - ahead * 2 + ahead.perpendicular() * 2, tip,
                          tip - ahead * 2 - ahead.perpendicular() * 2};
    strokePath(canvas, path, theme::abyss.faded(0.85F), cell.width * 0.17F);
    strokePath(canvas, path, colour, cell.width * 0.09F);
}

}  // namespace

void drawWeaponPreview(Canvas& canvas, const BoardLayout& board, const Observation& seen,
                       const WeaponUse& use, Colour colour, float time) {
    const Weapon& weapon = seen.weaponOf(use);
    const bool runs = weapon.kind == Weapon::Kind::Torpedo;
    std::vector<Cell> reach = reachOf(weapon, use, board.grid(), runs ? seen.land() : CellSet{});
    if (reach.empty()) reach = {use.at};
    if (!seen.checkAim(use)) colour = theme::bad;
    for (std::size_t place = 0; place < reach.size(); ++place) {
        const Rect area = board.areaOf(reach[place]).inset(2);
        const bool open = seen.open().contains(reach[place]);
        if (open) {
            // Smoked glass, since brass alone is lost on sunlit cloud.
            fillRounded(canvas, area.inset(-1), 4, theme::navy.faded(0.72F));
            fillRounded(canvas, area, 3,
                        colour.faded(weapon.kind == Weapon::Kind::Scan ? 0.08F : 0.3F));
        }
        strokeRounded(canvas, area, 3, colour.faded(open ? 0.95F : 0.4F), open ? 2 : 1);
        if (runs)
            drawArrow(canvas, area, use.direction,
                      mix(colour, theme::white, 0.5F + 0.5F * std::sin(time * 7 - toFloat(place))));
    }
}

}  // namespace battleship

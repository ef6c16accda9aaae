#include "game/view/battle/supply_panel.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "game/present/playback/spectacle.hpp"
#include "game/present/timing/easing.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/sprites.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/paint/theme.hpp"
#include "game/view/paint/weapon_art.hpp"

namespace battleship {
namespace {

void drawWeaponIcons(Canvas& canvas, const Rect& row, const ShownBattle& shown, Side side,
                     Colour colour) {
    const std::vector<Weapon>& weapons = shown.rules().weapons[side];
    const int count = static_cast<int>(weapons.size());
    for (int index = 0; index < count; ++index) {
        const Weapon& weapon = weapons[index];
        const Rect place = row.column(index, count);
        const float size = std::min(row.height, place.width);
        const bool lost = !shown.oceans[side].seen.stillCarries(weapon);
        const Colour ink =
            shown.canPayFor(side, weapon) ? colour : theme::mist.faded(lost ? 0.25F : 0.55F);
        drawIcon(canvas, pictureOf(spectacleOf(weapon, shown.rules(), side)), place.centre(), size,
                 ink);
        const Vec2 slash = Vec2{0.4F, -0.4F} * size;
        if (lost)
            strokeLine(canvas, place.centre() - slash, place.centre() + slash, theme::bad, 1.5F);
    }
}

}  // namespace

void SupplyPanels::update(float seconds, const ShownBattle& shown) {
    for (const Side side : bothSides)
        level_[side] = mix(level_[side], toFloat(shown.supply[side]), closingShare(seconds, 0.4F));
}

void SupplyPanels::draw(Canvas& canvas, Rect area, const ShownBattle& shown, Side side,
                        std::string_view title, Colour colour, bool weapons) const {
    if (shown.rules().weapons[side].empty()) return;
    if (weapons) drawWeaponIcons(canvas, area.cutBottom(20, theme::tight), shown, side, colour);
    drawSupplyPips(canvas, area.cutBottom(weapons ? 7 : 12, 2), shown.rules().supply.most,
                   level_[side], colour);
    const std::string figure = std::to_string(shown.supply[side]);
    const TextStyle large =
        theme::figures.sized(weapons ? 17 : 26).in(colour).aligned(Align::Right);
    canvas.text(figure, area.cutRight(canvas.widthOf(figure, large), theme::tight).at(1, 0.5F),
                large);
    const float icon = weapons ? 14 : 20;
    drawIcon(canvas, "supply", area.cutLeft(icon, 4).centre(), icon, colour);
    // Beside two digits a long word has no room, and the icon must do.
    const TextStyle lettering =
        theme::label.sized(weapons ? 12 : 14).in(weapons ? theme::mist : theme::foam);
    if (fits(canvas, title, area.width, lettering)) drawInside(canvas, title, area, lettering);
}

}  // namespace battleship

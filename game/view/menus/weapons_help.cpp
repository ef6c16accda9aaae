#include "game/view/menus/weapons_help.hpp"

#include <algorithm>
#include <array>

#include "engine/text/unicode.hpp"
#include "game/language/translation.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/present/wording/weapon_words.hpp"
#include "game/view/paint/materials.hpp"
#include "game/view/paint/sprites.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/paint/theme.hpp"
#include "game/view/paint/weapon_art.hpp"

namespace battleship {
namespace {

void drawWeaponColumn(Canvas& canvas, const Rect& area, const Rules& rules, const Weapon& weapon) {
    drawGlass(canvas, area);
    Rect inside = area.inset(10);
    const Rect pictures = inside.cutTop(76, theme::gap);
    const float size = std::min(76.0F, pictures.width / 2 - 2);
    drawWeaponEmblem(canvas, spectacleOf(weapon, rules, Side::Blue), pictures.column(0, 2).centre(),
                     size);
    drawPatternDiagram(canvas,
                       Rect::around(pictures.column(1, 2).centre(), Vec2{size, size} * 0.85F),
                       weapon, theme::brass);
    drawInside(canvas, upperCase(trConfig(weapon.name)), inside.cutTop(30),
               theme::heading.sized(18));
    drawInside(canvas, trConfig(rules.classOf(Side::Blue, weapon.ship).name), inside.cutTop(22),
               theme::note.in(theme::sides.blue));
    drawInside(canvas, tr("{cost} supply", weapon.cost), inside.cutTop(22, theme::gap),
               theme::label.sized(14).in(theme::brightBrass));
    drawParagraph(canvas, effectOf(weapon), inside, theme::note.in(theme::foam));
}

}  // namespace

void drawWeaponsHelp(Canvas& canvas, Rect area, const Rules& rules) {
    const std::vector<Weapon>& weapons = rules.weapons.blue;
    const int count = static_cast<int>(weapons.size());
    const Rect columns = area.cutTop(292, theme::pad);
    for (int index = 0; index < count; ++index)
        drawWeaponColumn(canvas, columns.column(index, std::max(count, 4), theme::gap), rules,
                         weapons[index]);

    const std::array icons{"supply", "crosshair", "sonar", "island"};
    const std::array titles{tr("Spend or save"), tr("Take aim"), tr("Contacts"), tr("Islands")};
    const std::array texts{
        supplyRulesOf(rules.supply) + ' ' +
            tr("Whoever fires second starts with {supply}.", rules.supply.secondStart),
        tr("Click a weapon, or press its number or W. Right-click or R turns it. Use one a turn, "
           "until its ship sinks."),
        tr("Amber cells with a ? hide a ship somewhere among them. A small dot marks water that is "
           "known to be clear."),
        tr("No ship lies on land and no shot falls there. A torpedo stops at the shore, so an "
           "island shelters a ship.")};
    for (int index = 0; index < std::ssize(icons); ++index) {
        Rect column = area.column(index, icons.size(), 12);
        drawPaper(canvas, column);
        column = column.inset(10, 4);
        Rect heading = column.cutTop(36);
        drawIcon(canvas, icons[index], heading.cutLeft(24, 10).centre(), 24, theme::inks.blue);
        drawInside(canvas, upperCase(titles[index]), heading, theme::heading.in(theme::ink));
        drawParagraph(canvas, texts[index], column, theme::body.sized(15).in(theme::ink));
    }
}

}  // namespace battleship

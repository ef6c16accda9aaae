#include "game/view/panels/odds_panel.hpp"

#include <fmt/format.h>

#include "game/present/commentary.hpp"
#include "game/view/ocean/heat_map.hpp"
#include "game/view/paint/chrome.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {

void drawOddsPanel(Canvas& canvas, const Rect& area, const PerSide<const Odds*>& oddsOfShooter) {
    drawPanel(canvas, area);
    const Rect inside = area.inset(12);
    drawSectionTitle(canvas, "Chance of a ship", inside.topLeft() + Vec2{0, 8}, inside.width,
                     theme::mist);
    drawHeatLegend(canvas, {inside.x, inside.y + 26, inside.width - 14, 14});
    drawParagraph(canvas, "As each attacker sees it. Point at a cell for its figure.",
                  {inside.x, inside.y + 70, inside.width, 76}, theme::note.sized(13));
    drawSectionTitle(canvas, "Fleets possible", inside.topLeft() + Vec2{0, 170}, inside.width,
                     theme::mist);
    for (const Side side : bothSides) {
        const Vec2 at = inside.topLeft() + Vec2{0, side == Side::Blue ? 204.0F : 266.0F};
        const Odds* odds = oddsOfShooter[side];
        canvas.text(fmt::format("As far as {} knows", colourName(side)), at,
                    theme::note.sized(13).in(theme::sides[side]));
        drawFitted(canvas, odds != nullptr ? fleetCount(odds->fleets, odds->exact) : "Counting…",
                   at + Vec2{0, 22}, inside.width, theme::label.sized(19));
    }
}

void drawChanceUnder(Canvas& canvas, Vec2 pointer, const BoardLayout& board, const Odds* odds,
                     Notation notation) {
    const auto cell = board.cellAt(pointer);
    if (!cell || odds == nullptr) return;
    const Rect area = board.areaOf(*cell);
    strokeRounded(canvas, area, 2, theme::foam, 2);
    drawTag(canvas,
            fmt::format("{}: {}{}", cellName(*cell, notation), odds->exact ? "" : "about ",
                        percentage(odds->chanceAt(*cell))),
            area.at(0.5F, 0) - Vec2{0, 18}, theme::foam);
}

}  // namespace battleship

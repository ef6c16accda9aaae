#include "game/view/analysis/odds_panel.hpp"

#include "game/language/translation.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/present/wording/number_words.hpp"
#include "game/view/ocean/heat_map.hpp"
#include "game/view/paint/chrome.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {

void drawOddsPanel(Canvas& canvas, const Rect& area, const PerSide<const Odds*>& oddsOfShooter,
                   const ShownBattle& shown, const SupplyPanels& supply, bool heatIsShown) {
    drawPanel(canvas, area);
    const Rect inside = area.inset(12);
    drawSectionTitle(canvas, tr("Chance of a ship"), inside.topLeft() + Vec2{0, 8}, inside.width,
                     theme::mist);
    if (heatIsShown) {
        drawHeatLegend(canvas, inside.topPart(40).bottomPart(14));
    } else {
        drawParagraph(canvas, tr("The heat map is off."), inside.topPart(66).bottomPart(40),
                      theme::note.sized(13));
    }
    if (shown.rules().hasWeapons()) {
        const Rect rows = inside.topPart(190).bottomPart(116);
        for (const Side side : bothSides)
            supply.draw(canvas, rows.row(side == Side::Blue ? 0 : 1, 2, theme::gap), shown, side,
                        colourName(side), theme::sides[side], true);
    } else if (heatIsShown) {
        drawParagraph(canvas, tr("As each attacker sees it. Point at a cell for its figure."),
                      inside.topPart(146).bottomPart(76), theme::note.sized(13));
    }
    const Rect fleets =
        inside.bottomPart(inside.height - (shown.rules().hasWeapons() ? 208.0F : 170));
    const float spacing = shown.rules().hasWeapons() ? 0.72F : 1;
    drawSectionTitle(canvas, tr("Fleets possible"), fleets.topLeft(), inside.width, theme::mist);
    for (const Side side : bothSides) {
        const Vec2 at = fleets.topLeft() + Vec2{0, side == Side::Blue ? 34.0F : 96.0F} * spacing;
        const Odds* odds = oddsOfShooter[side];
        drawFitted(canvas, tr("As far as {side} knows", colourName(side)), at, inside.width + 10,
                   theme::note.sized(13).in(theme::sides[side]));
        drawFitted(canvas,
                   odds != nullptr ? fleetCount(odds->fleets, odds->exact) : tr("Counting…"),
                   at + Vec2{0, 22}, inside.width, theme::label.sized(19));
    }
}

void drawChanceUnder(Canvas& canvas, Vec2 pointer, const BoardLayout& board, const Odds* odds,
                     Notation notation) {
    const auto cell = board.cellAt(pointer);
    if (!cell || odds == nullptr) return;
    const Rect area = board.areaOf(*cell);
    const std::string chance = percentage(odds->chanceAt(*cell));
    strokeRounded(canvas, area, 2, theme::foam, 2);
    drawTag(
        canvas,
        labelled(cellName(*cell, notation), odds->exact ? chance : tr("about {figure}", chance)),
        area.at(0.5F, 0) - Vec2{0, 18}, theme::foam);
}

}  // namespace battleship

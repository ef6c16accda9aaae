#pragma once

#include "engine/ai/odds/odds.hpp"
#include "engine/rules/notation.hpp"
#include "game/media/canvas.hpp"
#include "game/present/layout/board_layout.hpp"
#include "game/view/battle/supply_panel.hpp"

namespace battleship {

/// The heat map's legend, and how many fleets each shooter still has to tell apart. Odds that are
/// still being worked out are null.
void drawOddsPanel(Canvas& canvas, const Rect& area, const PerSide<const Odds*>& oddsOfShooter,
                   const ShownBattle& shown, const SupplyPanels& supply, bool heatIsShown);
/// Tags the cell under the pointer, if there is one, with its chance of holding a ship.
void drawChanceUnder(Canvas& canvas, Vec2 pointer, const BoardLayout& board, const Odds* odds,
                     Notation notation);

}  // namespace battleship

#pragma once

#include "engine/rules/rules.hpp"
#include "game/media/canvas.hpp"
#include "game/present/playback/spectacle.hpp"

namespace battleship {

void drawWeaponEmblem(Canvas& canvas, Spectacle spectacle, Vec2 centre, float size,
                      Colour tint = {});

/// A row of `slots` shells, of which the first `filled` are lit. Too many for the width become a
/// bar.
void drawSupplyPips(Canvas& canvas, const Rect& area, int slots, float filled, Colour colour);

/// A pattern, or a torpedo's run, on a small grid of its own.
void drawPatternDiagram(Canvas& canvas, const Rect& area, const Weapon& weapon, Colour colour);

/// The icon and name of what that class carries, if anything.
void drawWeaponCarried(Canvas& canvas, Rect area, const Rules& rules, Side side,
                       const ShipClass& ship);

}  // namespace battleship

#pragma once

#include <string>

#include "engine/rules/ship.hpp"
#include "engine/rules/side.hpp"
#include "game/media/canvas.hpp"
#include "game/present/layout/board_layout.hpp"

namespace battleship {

struct ShipPose {
    Vec2 centre;
    /// The size of one cell of its length.
    float cellSize = 48;
    /// 0 heads right, and a quarter turn heads down.
    float angle = 0;
    /// From 0 in the water to 1 in the player's hand.
    float lift = 0;

    static ShipPose on(const BoardLayout& board, const Berth& berth);
    /// Rocked by the swell at this place and time.
    ShipPose riding(float time) const;
};

/// Where a sinking ship breaks, as a share of the way from stern to bow. Her wreck is painted so.
inline constexpr float breakingPoint = 0.44F;

/// The drawing that suits a ship best, such as "destroyer-3": one of her hull where that has
/// about her length, and otherwise any that has.
std::string drawingOf(const ShipClass& ship);

void drawShip(Canvas& canvas, Side side, const ShipClass& ship, const ShipPose& pose);
/// `depth` runs from 0, still afloat, to 1, a wreck on the bottom.
void drawSinkingShip(Canvas& canvas, Side side, const ShipClass& ship, const ShipPose& pose,
                     float depth);
/// The side view used in lists, standing on the bottom edge of `area` and shrunk to fit it.
void drawShipProfile(Canvas& canvas, const ShipClass& ship, const Rect& area, Colour colour);

}  // namespace battleship

#pragma once

#include "engine/rules/side.hpp"
#include "game/media/canvas.hpp"

namespace battleship {

/// The sheet on which one of two players signs for a fleet. The paper is already there.
void printCommission(Canvas& canvas, const Rect& sheet, Side side, std::string_view overName);
/// What stands between two sheets.
void drawVersus(Canvas& canvas, const PerSide<Rect>& sheets);
Rect nameLineOn(const Rect& sheet);

}  // namespace battleship

#pragma once

#include <span>

#include "game/media/canvas.hpp"
#include "game/present/wording/mission_words.hpp"

namespace battleship {

/// One line of orders on paper that is already there, with a star that shows how it stands.
void printOrder(Canvas& canvas, Rect row, const OrderLine& line, bool isMain);
/// All of them, one below another.
void printOrders(Canvas& canvas, const Rect& area, std::span<const OrderLine> lines);
/// All of them, on slips side by side.
void drawOrdersStrip(Canvas& canvas, Rect strip, std::span<const OrderLine> lines);
/// The staff's advice, on a slip that stands out from the radio's.
void drawAdvice(Canvas& canvas, const Rect& area, const std::string& advice);

}  // namespace battleship

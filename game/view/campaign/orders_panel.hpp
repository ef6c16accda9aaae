#pragma once

#include <span>
#include <string>
#include <string_view>

#include "game/media/canvas.hpp"
#include "game/present/wording/mission_words.hpp"

namespace battleship {

/// A small line over a ruled title. It cuts them, and `gap` after them, off the top of `area`.
void printOrdersHeading(Canvas& canvas, Rect& area, std::string_view kicker, std::string_view title,
                        float gap);
/// The orders one below another, on paper that is already there. A star shows how each stands.
void printOrders(Canvas& canvas, const Rect& area, std::span<const OrderLine> lines);
/// The same, on slips side by side.
void drawOrdersStrip(Canvas& canvas, Rect strip, std::span<const OrderLine> lines);
/// The staff's advice, on a slip that stands out from the radio's.
void drawAdvice(Canvas& canvas, const Rect& area, const std::string& advice);

}  // namespace battleship

#pragma once

#include "engine/career/service_record.hpp"
#include "game/media/canvas.hpp"

namespace battleship {

/// Every medal with what it takes. Those that have yet to be won lie in shadow.
void drawMedalCase(Canvas& canvas, const Rect& area, const ServiceRecord& service);
/// Those that have been won, side by side.
void printMedalsWon(Canvas& canvas, const Rect& row, const ServiceRecord& service);
int medalsWon(const ServiceRecord& service);

}  // namespace battleship

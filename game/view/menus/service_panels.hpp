#pragma once

#include <span>

#include "engine/career/service_record.hpp"
#include "game/media/canvas.hpp"

namespace battleship {

inline constexpr int opponentsOnAPage = 9;

/// The player's rank, on the ladder of all of them.
void drawRank(Canvas& canvas, const Rect& area, int rank);
/// A bar for each recent game: up for a win and down for a defeat, as long as its accuracy.
void drawRecentForm(Canvas& canvas, const Rect& area, std::span<const ServiceRecord::Game> games);
void drawOpponents(Canvas& canvas, const Rect& area,
                   std::span<const ServiceRecord::OpponentStats> opponents);

}  // namespace battleship

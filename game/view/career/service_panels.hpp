#pragma once

#include <span>

#include "engine/career/service_record.hpp"
#include "engine/io/config/config.hpp"
#include "game/media/canvas.hpp"

namespace battleship {

inline constexpr int opponentsOnAPage = 7;

/// The player's rank, on the ladder of all of them.
void drawRank(Canvas& canvas, const Rect& area, int merit);
/// The medals worn, and how the campaign and the daily hunts stand.
void drawDistinctions(Canvas& canvas, const Rect& area, const ServiceRecord& service,
                      const Campaign& campaign);
/// A bar for each recent game: up for a win and down for a defeat, as long as its accuracy.
void drawRecentForm(Canvas& canvas, const Rect& area, std::span<const ServiceRecord::Game> games);
void drawOpponents(Canvas& canvas, const Rect& area,
                   std::span<const ServiceRecord::OpponentStats> opponents, const Config& config);

}  // namespace battleship

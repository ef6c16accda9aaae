#pragma once

#include "engine/bots/running_bots.hpp"
#include "game/present/deployment/fleet_files.hpp"
#include "game/present/storage/match_keeper.hpp"
#include "game/terminal/console.hpp"

namespace battleship {

/// Plays a match from wherever it stands to its end, unless the player quits.
Record playTextMatch(Console& console, const Record& start, const FleetFiles& files,
                     MatchKeeper& keeper, RunningBots& bots);

}  // namespace battleship

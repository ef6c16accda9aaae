#pragma once

#include "game/present/storage/player_profile.hpp"
#include "game/terminal/console.hpp"

// What the terminal says of missions, daily hunts and the career, round a match.

namespace battleship {

/// Nothing for a plain match.
void tellBriefing(Console& console, const Record& record, const Config& config);
/// How the objectives stand, or the turns against par.
void tellObjectives(Console& console, const Record& record);
/// Of a finished match.
void tellEarnings(Console& console, const Record& record, const Config& config,
                  PlayerProfile& profile);

}  // namespace battleship

#pragma once

#include <optional>

#include "engine/io/stored/settings.hpp"
#include "engine/session/setup.hpp"
#include "game/present/deployment/fleet_files.hpp"
#include "game/present/settings/chosen_setup.hpp"
#include "game/present/storage/match_keeper.hpp"
#include "game/terminal/console.hpp"

namespace battleship {

/// The game in a terminal, from the story to the last rematch. Without a `mode` it asks for that,
/// and for each id that `choices` leaves empty, and offers the saved matches.
void playTextGame(Console& console, const FleetFiles& files, PlayerData& data,
                  std::optional<Mode> mode, Settings choices, StartingSeed seed);

/// From a match that has been begun or taken up, to the last rematch.
void playTextFrom(Console& console, const FleetFiles& files, PlayerData& data,
                  const Record& record);
void resumeTextGame(Console& console, const FleetFiles& files, PlayerData& data,
                    const Record& record);

/// The saved matches, numbered as --resume takes them.
void listSavedMatches(Console& console, const std::vector<SavedMatch>& saves);

}  // namespace battleship

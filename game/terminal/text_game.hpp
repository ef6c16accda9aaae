#pragma once

#include <optional>

#include "engine/duel/setup.hpp"
#include "engine/io/stored/settings.hpp"
#include "game/present/choices.hpp"
#include "game/present/fleet_files.hpp"
#include "game/present/logbook/logbook.hpp"
#include "game/terminal/console.hpp"

namespace battleship {

/// The game in a terminal, from the story to the last rematch. Without a `mode` it asks for that,
/// and for each id that `choices` leaves empty, and offers the saved matches.
void playTextGame(Console& console, const FleetFiles& files, Logbook& logbook,
                  std::optional<Mode> mode, Settings choices, StartingSeed seed);

void resumeTextGame(Console& console, const FleetFiles& files, Logbook& logbook, const Duel& duel);

/// The saved matches, numbered as --resume takes them.
void listSavedMatches(Console& console, const std::vector<SavedMatch>& saves);

}  // namespace battleship

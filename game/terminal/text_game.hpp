#pragma once

#include <optional>

#include "engine/duel/setup.hpp"
#include "engine/io/stored/settings.hpp"
#include "game/present/fleet_files.hpp"
#include "game/present/logbook.hpp"
#include "game/terminal/console.hpp"

namespace battleship {

/// The game in a terminal, from the story to the last rematch. Without a `mode` it asks for that,
/// and for each id that `choices` leaves empty.
void playTextGame(Console& console, const FleetFiles& files, Logbook& logbook,
                  std::optional<Mode> mode, Settings choices, Seed seed);

void resumeTextGame(Console& console, const FleetFiles& files, Logbook& logbook, const Duel& duel);

}  // namespace battleship

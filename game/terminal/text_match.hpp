#pragma once

#include "engine/duel/duel.hpp"
#include "game/present/fleet_files.hpp"
#include "game/present/logbook/logbook.hpp"
#include "game/terminal/console.hpp"

namespace battleship {

/// Plays a duel from wherever it stands to its end, unless the player quits.
void playTextMatch(Console& console, Duel& duel, const FleetFiles& files, Logbook& logbook);

}  // namespace battleship

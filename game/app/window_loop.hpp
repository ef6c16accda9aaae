#pragma once

#include "engine/io/folders.hpp"
#include "game/scenes/game.hpp"

namespace battleship {

/// Opens the window and runs the game in it until the player leaves.
void runWindow(const FleetFiles& files, Settings settings, const Opening& opening);

}  // namespace battleship

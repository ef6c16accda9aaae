#pragma once

#include "engine/duel/duel.hpp"
#include "game/present/fleet_files.hpp"
#include "game/terminal/console.hpp"

namespace battleship {

/// Gets a legal fleet from the person whose turn it is to deploy.
Fleet askForFleet(Console& console, const Duel& duel, const FleetFiles& files);

}  // namespace battleship

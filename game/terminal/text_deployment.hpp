#pragma once

#include "engine/session/session.hpp"
#include "game/present/deployment/fleet_files.hpp"
#include "game/terminal/console.hpp"

namespace battleship {

/// Gets a legal fleet from the person whose turn it is to deploy.
Fleet askForFleet(Console& console, const Session& session, const FleetFiles& files);

}  // namespace battleship

#pragma once

#include "game/app/options.hpp"
#include "game/present/settings/overrides.hpp"
#include "game/scenes/framework/game.hpp"

namespace battleship {

/// Opens the window and runs the game in it until the player leaves.
ExitStatus runWindow(Config& config, const FleetFiles& files, const Overrides& overrides,
                     const Opening& opening, const MatchKeeper::Options& keeping);

}  // namespace battleship

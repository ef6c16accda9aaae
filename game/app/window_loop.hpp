#pragma once

#include "engine/io/files/folders.hpp"
#include "game/app/options.hpp"
#include "game/present/overrides.hpp"
#include "game/scenes/game.hpp"

namespace battleship {

/// Opens the window and runs the game in it until the player leaves.
ExitStatus runWindow(const FleetFiles& files, const Overrides& overrides, const Opening& opening,
                     const std::optional<std::filesystem::path>& recordTo);

}  // namespace battleship

#pragma once

#include <optional>
#include <sstream>
#include <string>

#include <doctest/doctest.h>

#include "game/present/storage/player_data.hpp"
#include "game/terminal/text_game.hpp"
#include "tests/support/memory_network.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/support/shipped.hpp"

namespace battleship {

/// The terminal game: what it says, given all that is typed.
struct Dialogue {
    std::optional<Mode> mode = Mode::PlayerVsPlayer;
    Settings choices{};
    ConsoleKind kind{};
    Config config = shippedConfig();

    std::string operator()(const std::string& typed) const {
        std::istringstream input(typed);
        std::ostringstream output;
        Console console(input, output, kind, instantSpeed);
        const ScratchFolder folder;
        Warnings warnings([](const std::string& warning) { FAIL(warning); });
        PlayerData data({.playerData = folder.path()}, config, warnings, {});
        MemoryNetwork network;
        CHECK(
            playTextGame({console, {config, shippedFolders()}, data, network}, mode, choices, {1}));
        return output.str();
    }
};

}  // namespace battleship

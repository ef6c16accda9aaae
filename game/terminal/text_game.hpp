#pragma once

#include <optional>

#include "engine/bots/bot_process.hpp"
#include "engine/io/stored/settings.hpp"
#include "engine/session/setup.hpp"
#include "game/present/deployment/fleet_files.hpp"
#include "game/present/remote/network_match.hpp"
#include "game/present/settings/chosen_setup.hpp"
#include "game/present/storage/match_keeper.hpp"
#include "game/present/storage/player_data.hpp"
#include "game/terminal/console.hpp"

namespace battleship {

/// What the game in a terminal is given to work with.
struct TextGame {
    Console& console;
    const FleetFiles& files;
    PlayerData& data;
    Network& network;
    BotLauncher startBot;
};

// Each of these fails only where the link to a friend does.

/// From the story to the last rematch. Without a `mode` it asks for that, and for each id that
/// `choices` leaves empty, and offers the saved matches.
Fallible<> playTextGame(const TextGame& game, std::optional<Mode> mode, const Settings& choices,
                        StartingSeed seed);

/// From a match that has been begun or taken up, to the last rematch.
Fallible<> playTextFrom(const TextGame& game, const Record& record);
Fallible<> playTextFrom(const TextGame& game, std::unique_ptr<NetworkMatch> match);
Fallible<> resumeTextGame(const TextGame& game, const Record& record);

}  // namespace battleship

#pragma once

#include <chrono>
#include <functional>
#include <string_view>

#include "engine/bots/bot_process.hpp"
#include "engine/io/config/config.hpp"

namespace battleship {

/// Starts real programs. `relay` gets the first of the lines that each writes to standard error,
/// on the thread that it is refereed from.
BotLauncher botLauncher(BotCommands commands, std::function<void(std::string_view)> relay,
                        std::chrono::milliseconds timeLimit = botsTimeLimit);

}  // namespace battleship

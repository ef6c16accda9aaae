#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include <tl/expected.hpp>

#include "engine/session/forfeit.hpp"

namespace battleship {

/// The running program of an outside bot, as lines of text. Destroying it ends the program.
class BotProcess {
public:
    virtual ~BotProcess() = default;

    /// The line before must have been answered.
    virtual void send(const std::string& line) = 0;
    /// Waits no longer than `patience`. Nothing means "not yet".
    virtual tl::expected<std::optional<std::string>, Forfeit> reply(
        std::chrono::milliseconds patience) = 0;
};

using StartedBot = tl::expected<std::unique_ptr<BotProcess>, Forfeit>;
using Environment = std::map<std::string, std::string>;

/// Starts the command that the player's config gives for a level, with these variables added to its
/// environment. It may be called from any thread.
using BotLauncher = std::function<StartedBot(const std::string& levelId, const Environment&)>;

}  // namespace battleship

#pragma once

#include <chrono>
#include <string>

#include "engine/text/phrase.hpp"

namespace battleship {

/// For each line, the first included.
inline constexpr std::chrono::seconds botsTimeLimit{10};

/// Why an outside bot has been made to surrender.
struct Forfeit {
    enum class Cause { NotStarted, Died, TooSlow, Flooded, OutOfStep, IllegalFleet, IllegalMove };

    static constexpr int longestText = 200;

    Cause cause = Cause::Died;
    /// The bot's words or the system's, or what the referee found. It is never translated.
    std::string detail{};
    /// The line that it was answering.
    std::string asked{};

    bool operator==(const Forfeit&) const = default;
};

/// As a clause: "it took over 10 s to answer "fire"".
Phrase describe(const Forfeit& forfeit);

}  // namespace battleship

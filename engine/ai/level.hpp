#pragma once

#include <optional>
#include <string>

#include "engine/ai/commander.hpp"
#include "engine/ai/strategy.hpp"

namespace battleship {

/// One of the computer's levels, as set in ai.json.
struct Level {
    std::string id;
    std::string name;
    std::string description;
    /// How long the level seems to take over a shot. It paces the show and never changes the shot.
    int thinkingDelayMs = 0;
    Strategy strategy{};
    std::optional<Commander> commander{};

    bool operator==(const Level&) const = default;
};

}  // namespace battleship

#pragma once

#include <string>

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

    bool operator==(const Level&) const = default;
};

}  // namespace battleship

#pragma once

#include <optional>
#include <string>

#include "engine/ai/commander.hpp"
#include "engine/ai/strategy.hpp"
#include "engine/ai/tell.hpp"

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
    /// It takes the place of the strategy's own way of hiding.
    std::optional<Tell> tell{};
    /// The menus offer it only once it has been beaten.
    bool metInCampaign = false;

    bool operator==(const Level&) const = default;

    bool isOutsideBot() const { return std::holds_alternative<OutsideProgram>(strategy); }
};

/// From 1, for random fire, to 5, for playing the odds and learning. It follows from how the level
/// plays, so that none can claim to be stronger than it is.
double strengthOf(const Level& level);

/// True for a level that makes use of an opponent's habits.
bool learns(const Level& level);

}  // namespace battleship

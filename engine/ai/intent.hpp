#pragma once

#include <optional>
#include <string>

#include "engine/ai/level.hpp"
#include "engine/rules/observation.hpp"

namespace battleship {

/// What a shot was for.
struct Intent {
    enum class Kind {
        AtRandom,
        Searching,
        PlayingTheOdds,
        Hunting,
        Probing,
        FollowingLine,
        SweepingRow,
        ClosingOnContact,
        SweepingWater,
        Finishing
    };

    Kind kind = Kind::Searching;
    /// From the hit that it follows up.
    Cell step{};
    /// The name of the ship that the search is laid out for.
    std::string quarry{};
};

/// It credits a level with no purpose that its strategy lacks. `level` is empty for a person.
Intent intentOf(const std::optional<Level>& level, const Observation& seen, Cell cell);

Intent intentOf(const std::optional<Level>& level, const Observation& seen, const WeaponUse& use);

}  // namespace battleship

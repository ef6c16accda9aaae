#pragma once

#include <optional>

#include "engine/rules/observation.hpp"

namespace battleship {

/// As much of a match so far as an objective is judged by. All of it follows from the log.
struct MatchProgress {
    const Observation& ofBlueFleet;
    const Observation& ofRedFleet;
    /// The turns that each side has finished.
    PerSide<int> turns{};
    bool blueUsedWeapon = false;

    int blueLosses() const;
};

enum class ObjectiveState { Open, Met, Failed };

/// Whether the objective that decides a match has done so.
ObjectiveState stateOfMain(const Objective& objective, const MatchProgress& progress);
/// An extra one is met only by the win, and never by a defeat.
ObjectiveState stateOfExtra(const Objective& objective, const MatchProgress& progress,
                            std::optional<Side> winner);

}  // namespace battleship

#pragma once

#include "engine/io/config/config.hpp"
#include "engine/io/stored/settings.hpp"
#include "engine/session/setup.hpp"

namespace battleship {

struct StartingSeed {
    Seed value = 0;
    /// By the player, with --seed.
    bool chosen = false;
};

/// Each mode remembers its own rule set, so that none changes Quick battle's.
std::string Settings::*rulesChoiceOf(Mode mode);

/// The rule set and the levels that the settings name, with the default for any that is unknown.
SharedRules chosenRules(const Config& config, const Settings& settings, Mode mode);
SharedRules chosenRules(const Config& config, const Settings& settings,
                        std::string Settings::*choice);
const Level& chosenLevel(const Config& config, const Settings& settings, Mode mode, Side side);
Setup chosenSetup(const Config& config, const Settings& settings, Mode mode, StartingSeed seed);
/// The rule set last chosen against the computer that has no weapons, so that plain Battleship
/// stays two clicks away.
SharedRules quickRules(const Config& config, const Settings& settings);
Setup missionSetup(const Config& config, const Mission& mission, StartingSeed seed);

}  // namespace battleship

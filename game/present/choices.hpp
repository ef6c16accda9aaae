#pragma once

#include "engine/duel/setup.hpp"
#include "engine/io/config/config.hpp"
#include "engine/io/stored/settings.hpp"

namespace battleship {

/// The rule set and the levels that the settings name, with the default for any that is unknown.
SharedRules chosenRules(const Config& config, const Settings& settings);
const Level& chosenLevel(const Config& config, const Settings& settings, Mode mode, Side side);
Setup chosenSetup(const Config& config, const Settings& settings, Mode mode, Seed seed);

}  // namespace battleship

#pragma once

#include <string>
#include <string_view>

#include "engine/io/config/config.hpp"
#include "engine/io/files/folders.hpp"
#include "engine/rules/rules.hpp"
#include "engine/text/phrase.hpp"

namespace battleship {

// The rule sets that a player has made on the Custom rules screen. They have a file of their own,
// and ids with a dot, so that they can never disturb a rules.json.

bool isCustom(const Rules& rules);

/// Adds them to the config. A file that cannot be read is left alone.
Fallible<> loadCustomRules(const Folders& folders, Config& config);

/// Stores it in place of the one with its id, or as a new one if it has none, and brings the config
/// up to date. Returns its id.
Fallible<std::string> keepCustomRules(const Folders& folders, Config& config, Rules rules);
Fallible<> deleteCustomRules(const Folders& folders, Config& config, std::string_view id);

}  // namespace battleship

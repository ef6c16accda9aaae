#pragma once

#include "engine/rules/random.hpp"
#include "engine/rules/rules.hpp"

namespace battleship {

/// A true report on Red's fleet, with all that the rules' scouting asks for and the sea has room
/// for.
ScoutReport scout(const Rules& rules, const Fleet& fleet, Random random);

}  // namespace battleship

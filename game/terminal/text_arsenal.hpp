#pragma once

#include "engine/match/referee.hpp"
#include "game/terminal/console.hpp"

namespace battleship {

// What the terminal says of the weapons of the side that is to fire.

/// Its supply, and each weapon's cost or loss. Nothing where it has no weapons.
void tellSupply(Console& console, const Referee& referee);

/// What each weapon does, and how it is typed.
void tellWeapons(Console& console, const Referee& referee);

}  // namespace battleship

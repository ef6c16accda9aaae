#pragma once

#include <span>

#include "engine/ai/admiral/fleet_list.hpp"

namespace battleship {

/// Plays each candidate shot out against every listed fleet, following it with the likeliest cell
/// each time, and returns the one that leads to the fewest misses. The earlier wins a tie.
Cell bestInEndgame(const FleetList& list, std::span<const Cell> candidates);

}  // namespace battleship

#pragma once

#include <optional>

#include "engine/ai/admiral/hiding_style.hpp"
#include "engine/ai/tell.hpp"
#include "engine/rules/observation.hpp"

namespace battleship {

/// How a player who knows the tell would weigh each berth, given what has been seen.
HidingStyle styleOf(const Tell& tell, const Observation& seen);

/// The yardstick for what a tell is worth. It fires at the cell that the most berths cover, and
/// weighs each berth by the tell if it knows one.
Cell likeliestGiven(const std::optional<Tell>& tell, const Observation& seen, Random& random);

}  // namespace battleship

#pragma once

#include <optional>

#include "engine/ai/tell.hpp"
#include "engine/rules/observation.hpp"

namespace battleship {

/// The yardstick for what a tell is worth. It fires at the cell that the most berths cover, and
/// weighs each berth by the tell if it knows one.
Cell likeliestGiven(const std::optional<Tell>& tell, const Observation& seen, Random& random);

}  // namespace battleship

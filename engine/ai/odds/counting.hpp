#pragma once

// Ways to count a problem's solutions, from the surest to the most general.

#include <optional>

#include "engine/ai/odds/packing_problem.hpp"
#include "engine/rules/random.hpp"

namespace battleship {

/// Lists all but the last three pieces, and counts those by inclusion and exclusion. Nothing if
/// the budget runs out.
std::optional<Count> countExactly(const PackingProblem& problem, const Weights& weights,
                                  Budget budget);

/// The same, some ten times as quickly, where every weight is 1 or 0. With over four pieces, the
/// one with the fewest options may have any. Like ships may be credited with each other's options.
std::optional<Count> countEvenly(const PackingProblem& problem, const Weights& weights,
                                 Budget budget);

/// Allows for conflicts between each pair of pieces, but not for how those conflicts interact.
/// Close while there is room on the board, and a thousand times quicker there. Nothing if there
/// are too many ways to share out the hits.
std::optional<Count> countByPairs(const PackingProblem& problem, const Weights& weights,
                                  Budget budget);

/// An unbiased estimate from as many random fleets as the budget buys.
Count countBySampling(const PackingProblem& problem, const Weights& weights, Budget budget,
                      Random& random);

}  // namespace battleship

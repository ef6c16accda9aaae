#pragma once

#include <vector>

#include "engine/ai/odds/packing_problem.hpp"
#include "engine/rules/random.hpp"

namespace battleship {

// Random fleets where each is as likely as any other, which lets them be drawn on bitboards.

/// An unbiased estimate from that many draws.
Count countBySamplingEvenly(const PackingProblem& problem, int draws, Random& random);

/// Up to `count` fleets that agree with the answers, drawn nearly uniformly. None if none was
/// found.
std::vector<Fleet> sampleFleets(const Observation& seen, int count, Random& random);

}  // namespace battleship

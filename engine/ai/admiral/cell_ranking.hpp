#pragma once

#include <vector>

#include "engine/ai/admiral/doctrine.hpp"
#include "engine/ai/strategy.hpp"
#include "engine/rules/random.hpp"

namespace battleship {

/// The most promising first. A cell's promise is its chance of a hit, and as much of its traits'
/// `worths` as the settings have foresight for.
std::vector<Cell> rankCells(const PlayTheOdds& settings, const std::vector<Candidate>& candidates,
                            const std::array<double, traitCount>& worths, Random& random);

/// If a ship is sure to have been hit, the cells next to a hit where she may lie. Otherwise none.
CellSet cellsToFinishOff(const PackingProblem& problem, const Belief& belief);

}  // namespace battleship

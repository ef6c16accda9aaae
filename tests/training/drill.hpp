#pragma once

#include <functional>

#include "engine/ai/shooter.hpp"
#include "tests/training/luck.hpp"

namespace battleship {

/// Aims a turn's shots.
using Aim = std::function<std::vector<Cell>(const Observation& seen, int shots, Random& random)>;

struct DrillResult {
    /// The shots that the hunt took. With salvos, each counts once for every enemy ship afloat.
    /// A round then adds as much to one side's count as to the other's, so the lower total wins.
    /// Under sudden death it is the chance of losing, which fewer shots alone do not lower.
    double cost = 0;
    Luck luck;
};

/// One hunt of a uniform fleet, with nobody firing back.
DrillResult drill(const SharedRules& rules, const Aim& aim, Seed seed);

}  // namespace battleship

#pragma once

#include <vector>

#include "engine/rules/observation.hpp"

namespace battleship {

class HidingStyle;

/// How many fleets agree with the answers so far, each as likely as any other. Ships of one class
/// are not told apart.
struct Odds {
    Grid grid;
    /// False where counting cost too much, and the figures were sampled.
    bool exact = true;
    double fleets = 0;
    /// How many of them cover each cell, in reading order.
    std::vector<double> covering;

    double chanceAt(Cell cell) const {
        return fleets > 0 ? covering[grid.indexOf(cell)] / fleets : 0;
    }
    /// The first of the likeliest among `cells`, which must not be empty.
    Cell likeliestOf(const CellSet& cells) const;
};

/// Always exact for five ships on a 10x10 grid that may touch, with up to three contacts. Depends
/// on `seen` alone.
Odds oddsOf(const Observation& seen);
/// The same fleets, with their chances weighed by a style of hiding. These are never exact.
Odds oddsOf(const Observation& seen, const HidingStyle& style);

}  // namespace battleship

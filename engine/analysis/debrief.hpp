#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "engine/ai/odds/odds.hpp"
#include "engine/session/record.hpp"

namespace battleship {

/// One shot beside the best that was on offer, by the odds as they stood before its turn.
struct JudgedShot {
    std::size_t turn = 0;
    Shot shot;
    Odds odds;
    Cell best;

    double chance() const { return odds.chanceAt(shot.cell); }
    double bestChance() const { return odds.chanceAt(best); }
    double cost() const { return bestChance() - chance(); }
};

/// One side's shooting.
struct Debrief {
    std::vector<JudgedShot> shots;

    int hits() const;
    double expectedHits() const;
    /// Hits above expectation.
    double luck() const { return hits() - expectedHits(); }
    /// The chances taken as a percentage of the best on offer.
    int skill() const;
    /// The places of up to three shots that gave up the most, the worst first.
    std::vector<std::size_t> costliest() const;
};

/// `keepGoing` is told how many turns have been judged, and may stop the work by returning false.
PerSide<Debrief> debriefOf(
    const Record& record,
    const std::function<bool(std::size_t)>& keepGoing = [](std::size_t) { return true; });

}  // namespace battleship

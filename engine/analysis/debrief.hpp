#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

#include "engine/ai/odds/odds.hpp"
#include "engine/ai/weapons/appraisal.hpp"
#include "engine/analysis/every_core.hpp"
#include "engine/session/record.hpp"

namespace battleship {

/// A weapon's aim beside the best that the same weapon had.
struct JudgedWeapon {
    Prospect chosen;
    Prospect best;
    Answer answer;

    /// From 0 to 1.
    double aim() const { return best.worth > 0 ? chosen.worth / best.worth : 1; }
};

/// One shot beside the best that was on offer, by the odds as they stood before its turn. A
/// weapon counts as one shot, at the cell where it was aimed, and its aim stands for its chance.
struct JudgedShot {
    std::size_t turn = 0;
    Shot shot;
    Odds odds;
    Cell best;
    std::optional<JudgedWeapon> weapon{};

    double chance() const { return weapon ? weapon->aim() : odds.chanceAt(shot.cell); }
    double bestChance() const { return weapon ? 1 : odds.chanceAt(best); }
    int hits() const { return weapon ? weapon->answer.hits() : static_cast<int>(shot.struck()); }
    double expectedHits() const { return weapon ? weapon->chosen.hits : chance(); }
    double cost() const { return bestChance() - chance(); }
};

/// One side's shooting.
struct Debrief {
    std::vector<JudgedShot> shots;

    int hits() const;
    /// Every cell that was fired at, by a weapon or not.
    int cellsFiredAt() const;
    double expectedHits() const;
    /// Hits above expectation.
    double luck() const { return hits() - expectedHits(); }
    /// The chances taken as a percentage of the best on offer.
    int skill() const;
    /// The places of up to three shots that gave up the most, the worst first.
    std::vector<std::size_t> costliest() const;
};

/// On every core. `keepGoing` counts turns, and what is returned once it has said no is partial.
PerSide<Debrief> debriefOf(
    const Record& record, const KeepGoing& keepGoing = [](std::size_t) { return true; });
/// One side's alone, in half the time.
Debrief debriefOfSide(
    const Record& record, Side side, const KeepGoing& keepGoing = [](std::size_t) { return true; });

}  // namespace battleship

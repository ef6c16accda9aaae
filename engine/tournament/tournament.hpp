#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "engine/session/series.hpp"

namespace battleship {

/// One pairing of a bracket.
struct Tie {
    /// Of each game so far.
    std::vector<Side> winners{};
    /// Blue's chance of the whole tie, once it has been worked out.
    std::optional<double> blueChance{};
    /// The spectator's. It is fixed once the tie has begun.
    std::optional<Side> pick{};
    bool hasBegun = false;

    /// In whole per cent, and never certain. The odds must be known.
    int chanceOf(Side side) const;
    Side favourite() const { return chanceOf(Side::Blue) >= 50 ? Side::Blue : Side::Red; }
    bool isOpenToPicks() const { return blueChance && !hasBegun; }
    /// For a right pick. Either pick is worth the same on average, so the score rewards only
    /// knowing better than the odds, or daring.
    int pointsFor(Side side) const { return 100 - chanceOf(side); }

    bool operator==(const Tie&) const = default;
};

/// How the spectator's picks have fared, in the ties that are decided.
struct PickScore {
    int made = 0;
    int right = 0;
    int points = 0;
    /// What picking the favourite in those same ties would have scored.
    int favouritesPoints = 0;

    bool operator==(const PickScore&) const = default;
};

enum class Round { QuarterFinal, SemiFinal, Final };

/// A side of a tie. Ties are numbered from 0, round by round, so the last is the final.
struct Slot {
    std::size_t tie = 0;
    Side side = Side::Blue;

    bool operator==(const Slot&) const = default;
};

/// A knock-out between 4 or 8 levels. Who meets whom follows from the draw and the results.
struct Tournament {
    SharedRules rules;
    /// In the order of the draw: the first plays the second, as Blue, and so on.
    std::vector<Level> entrants;
    int bestOf = 1;
    Seed seed = 0;
    /// One fewer than the entrants.
    std::vector<Tie> ties{};

    Round roundOf(std::size_t tie) const;
    /// The tie whose winner takes that slot. Nothing in the first round.
    std::optional<std::size_t> feederOf(Slot slot) const;
    /// Where its winner goes. Nothing for the final.
    std::optional<Slot> slotAfter(std::size_t tie) const;
    /// Null until the tie before has been decided.
    const Level* entrantIn(Slot slot) const;
    bool isPaired(std::size_t tie) const;

    /// Its score, without the games.
    Series seriesIn(std::size_t tie) const;
    std::optional<Side> winnerOf(std::size_t tie) const { return seriesIn(tie).winner(); }
    /// The first that is undecided.
    std::optional<std::size_t> nextTie() const;
    std::size_t finalTie() const { return ties.size() - 1; }
    /// Null until the final has been decided.
    const Level* champion() const;

    /// Games count from 0. The tie must be paired.
    Setup setupOf(std::size_t tie, std::size_t game) const;
    PickScore pickScore() const;
};

struct TournamentPlan {
    SharedRules rules;
    /// These all play. There are no more of them than `size`.
    std::vector<Level> invited;
    /// Any other places are drawn from among these, who come twice only if they must. Never empty.
    std::vector<Level> reserves;
    int size = 8;
    int bestOf = 1;
};

/// The two strongest go into opposite halves, and all else is by lot.
Tournament drawTournament(const TournamentPlan& plan, Seed seed);

}  // namespace battleship

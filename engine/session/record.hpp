#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "engine/ai/hint.hpp"
#include "engine/match/referee.hpp"
#include "engine/proof/proof.hpp"
#include "engine/session/forfeit.hpp"
#include "engine/session/setup.hpp"
#include "engine/session/sitting.hpp"

namespace battleship {

Side firstToFire(const Rules& rules, Seed seed);

/// A match so far, which serves as both save and replay. It holds the moves and not only the seed,
/// so that it outlives changes to the computer's play.
struct Record {
    Setup setup;
    Side first = Side::Blue;
    /// Empty until deployed, and until it is revealed where its seat keeps it elsewhere.
    PerSide<Fleet> fleets{};
    Log log{};
    /// A person asked to be shown the best cell.
    bool hinted = false;
    /// When it began, and what tells it from every other match. Both are for the front end to set.
    std::string date{};
    std::string id{};
    /// The last one given, until the next move.
    std::optional<Hint> hint{};
    /// Of the side whose turn it is, from when it is given until it is answered.
    std::optional<Order> unanswered{};
    /// These are for a match between two machines.
    std::optional<Proof> proof{};
    std::optional<Sitting> sitting{};
    /// Set if the match has ended in the surrender of an outside bot.
    std::optional<Forfeit> forfeit{};

    /// Of a match in which nothing has happened yet, with the coin tossed, the islands drawn
    /// and any scouts back.
    static Record of(const Setup& setup);

    /// A win that was helped along, by a hint or by a seed that may be known, earns nothing.
    /// Nor does one over a program that the player may have written to lose.
    bool canEarnRank() const { return !hinted && !setup.seedChosen && !setup.hasOutsideBot(); }
    std::optional<Ending> ending() const {
        return log.empty() ? std::nullopt : log.back().ending();
    }
    bool isOver() const { return ending() || (proof && proof->impossibleMove); }
    /// Between two machines a match may be over with none, for want of proof.
    std::optional<Side> winner() const;
    /// False until two machines have agreed on the seed, and so on the toss and the islands.
    bool isDrawn() const { return !proof || (proof->sides.blue.draw && proof->sides.red.draw); }
    bool hasDeployed(Side side) const;
    bool bothHaveDeployed() const { return hasDeployed(Side::Blue) && hasDeployed(Side::Red); }
    /// What a side has put forward as its fleet, true or false.
    const Fleet& claimedFleet(Side side) const;
    /// Brings the proof's findings up to date.
    void examineProof();
    bool endsInSurrender() const;
    /// The moves other than a surrender. They are the first so many of the log.
    std::size_t turns() const { return log.size() - (endsInSurrender() ? 1 : 0); }
    /// The set-up of the next match, with this one added to the score of two people.
    Setup rematch() const;
    /// What a side showed of itself, for its opponent to remember. Nothing until the match is over.
    std::optional<Encounter> encounterWith(Side side) const;
    /// The turns that Blue has finished within that many moves, as objectives and par count them.
    int blueTurnsAfter(std::size_t turnCount) const {
        return refereeAfter(turnCount).progress().turns.blue;
    }
    /// The referee as it stood after that many turns, and after any surrender that came then.
    Referee refereeAfter(std::size_t turnCount) const;
    Referee refereeNow() const { return refereeAfter(turns()); }
};

}  // namespace battleship

#pragma once

#include <optional>

#include "engine/match/move.hpp"
#include "engine/proof/commitments.hpp"
#include "engine/rules/refusal.hpp"

namespace battleship {

/// What one side has bound itself to, and what it has revealed. A side's own draw and salt are here
/// from the start.
struct Testimony {
    std::optional<Digest> pledge{};
    std::optional<Secret> draw{};
    std::optional<Digest> commitment{};
    std::optional<Secret> salt{};
    /// What it revealed, if that was found false. A true fleet goes into the record.
    Fleet falseFleet{};
};

/// What the evidence says of one side.
struct Finding {
    enum class Kind {
        /// It has revealed nothing.
        Unproven,
        Honest,
        /// The fleet that it revealed is not the one that it committed to.
        MovedShip,
        IllegalFleet,
        HiddenHit,
        FalseHit,
        WithheldSinking,
        /// No ship sank, or another did, or she lay elsewhere.
        FalseSinking,
        FalseScan,
        /// It has revealed nothing, but no fleet at all would have answered as it did.
        ImpossibleAnswer,
    };

    Kind kind = Kind::Unproven;
    /// Of a false answer. Otherwise `move` is 0.
    int move = 0;
    Cell cell{};
    /// What is wrong with an illegal fleet.
    std::optional<Refusal> refusal{};

    bool operator==(const Finding&) const = default;
    bool isHonest() const { return kind == Kind::Honest; }
    bool isLie() const { return kind != Kind::Honest && kind != Kind::Unproven; }
};

/// The evidence that a match between two machines was fairly played.
struct Proof {
    MatchId match;
    PerSide<Testimony> sides{};
    /// A move whose answer cannot be true, which ends the match. It is kept out of the log, since
    /// all that reads a log takes it to be possible.
    std::optional<Move> impossibleMove{};
    /// Worked out from the rest once the match is over, and never stored.
    PerSide<Finding> findings{};

    /// Nothing until both draws are known, and true to their pledges.
    std::optional<Seed> seed() const;
    bool isVerified() const { return findings.blue.isHonest() && findings.red.isHonest(); }
    /// A lie loses, and only a side that is proved honest can win.
    std::optional<Side> winnerGiven(std::optional<Ending> ending) const;
};

/// Holds the fleet that a side has revealed against its commitment, the rules and its answers.
Finding examine(const Proof& proof, const SharedRules& rules, Log log, Side side,
                const Fleet& revealed);

}  // namespace battleship

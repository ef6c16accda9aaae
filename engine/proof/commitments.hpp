#pragma once

// Each digest is of lines of text that docs/network-protocol.md sets out. Stored records are
// checked against them, so they must never change.

#include "engine/proof/bytes.hpp"
#include "engine/rules/rules.hpp"

namespace battleship {

/// Two friends play one match after another at a sitting.
struct MatchId {
    static constexpr int mostMatches = 1'000'000;

    Token sitting{};
    /// Counting from 1.
    int number = 1;

    bool operator==(const MatchId&) const = default;
};

/// Binds a side to its draw before it sees the other's.
Digest pledgeTo(const MatchId& match, Side side, const Secret& draw);
/// For the coin toss and the islands. Neither side alone can steer it.
Seed seedOfDraws(const MatchId& match, const PerSide<Secret>& draws);
/// Binds a side to its fleet, under these rules with their islands drawn. The salt keeps the fleet
/// from being found by trying them all.
Digest commitmentTo(const MatchId& match, const Rules& rules, Side side, const Fleet& fleet,
                    const Secret& salt);

}  // namespace battleship

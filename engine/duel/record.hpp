#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "engine/duel/setup.hpp"
#include "engine/match/match.hpp"

namespace battleship {

/// A match so far, which serves as both save and replay. It holds the moves and not only the seed,
/// so that it outlives changes to the computer's play.
struct Record {
    Setup setup;
    Side first = Side::Blue;
    /// Empty until deployed.
    PerSide<Fleet> fleets{};
    std::vector<TurnReport> turns{};
    std::optional<Side> surrendered{};
    /// A person asked to be shown the best cell.
    bool hinted = false;
    /// When it began, and what tells it from every other match. Both are for the front end to set.
    std::string date{};
    std::string id{};
    /// The cell last hinted at, until the next shot is fired.
    std::optional<Cell> hint{};

    /// A win that was helped along, by a hint or by a seed that may be known, earns nothing.
    bool canEarnRank() const { return !hinted && !setup.seedChosen; }
    std::optional<Side> winner() const;
    /// What a side showed of itself, for its opponent to remember. Nothing until the match is over.
    std::optional<Encounter> encounterWith(Side side) const;
    /// The referee as it stood after that many turns. `standIns` may be any fleets that would have
    /// given the same answers.
    Match matchAfter(std::size_t turnCount) const { return matchAfter(turnCount, fleets); }
    Match matchAfter(std::size_t turnCount, const PerSide<Fleet>& standIns) const;
};

}  // namespace battleship

#pragma once

#include "engine/match/order.hpp"
#include "engine/rules/side.hpp"

namespace battleship {

struct Ending {
    enum class Cause { FleetSunk, Surrender, Objective };

    Side winner;
    Cause cause;

    bool operator==(const Ending&) const = default;
};

/// An order and its answer, as the referee has accepted them.
struct Move {
    /// Its place in the log, counting from 1.
    int number = 0;
    Side side = Side::Blue;
    Order order;
    Answer answer;
    /// Who fires next, or nobody if it has ended the match.
    std::optional<Side> next;
    /// What each side has once it is over, and any new turn has begun.
    PerSide<int> supply{};
    /// Set where an objective has decided the match, and not the sinking of a fleet.
    std::optional<Side> winnerByObjective{};

    std::optional<Ending> ending() const {
        if (next) return std::nullopt;
        if (std::holds_alternative<Surrender>(order))
            return Ending{opponent(side), Ending::Cause::Surrender};
        if (winnerByObjective) return Ending{*winnerByObjective, Ending::Cause::Objective};
        return Ending{side, Ending::Cause::FleetSunk};
    }

    bool operator==(const Move&) const = default;
};

using Log = std::vector<Move>;

}  // namespace battleship

#pragma once

#include <array>
#include <functional>
#include <vector>

#include "engine/ai/odds/packing_problem.hpp"

namespace battleship {

/// A fleet that is being put together, and the options still open to the pieces not yet in it.
struct PartFleet {
    static constexpr int unplaced = -1;

    /// No piece placed, and every option that has any weight open.
    PartFleet(const PackingProblem& problem, const Weights& weights);

    /// Becomes `before` with `piece` on `option`. False if that leaves another piece no room.
    bool extend(const PackingProblem& problem, const PartFleet& before, int piece, int option);
    int openOptions() const;
    /// The unplaced piece with the fewest options.
    int tightestPiece() const { return tightestPiece(*this); }
    /// The same, going by the options that were open `then`.
    int tightestPiece(const PartFleet& then) const;
    /// Whether a piece already placed lies there.
    bool meets(const PackingProblem& problem, const Contact& contact) const;
    bool meetsEveryContact(const PackingProblem& problem) const;

    std::array<int, maxShips> chosen{};
    std::array<std::vector<int>, maxShips> open;
    int pieces = 0;
    int piecesLeft = 0;
    CellSet uncovered;
    double weight = 1;
};

struct WalkPlan {
    int piecesLeft = 0;
    /// Of part fleets that differ only by swapping like ships, one is visited with the weight of
    /// all.
    bool skipsSwaps = false;
};

/// Covers the hits in every possible way, goes on placing pieces until at most `piecesLeft`
/// remain, and visits each such part fleet, heedless of contacts. False if the budget ran out or
/// `visit` returned false.
bool walkFleets(const PackingProblem& problem, const Weights& weights, WalkPlan plan,
                Budget& budget, const std::function<bool(const PartFleet&)>& visit);

}  // namespace battleship

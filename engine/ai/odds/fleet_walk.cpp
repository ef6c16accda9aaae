#include "engine/ai/odds/fleet_walk.hpp"

#include <algorithm>
#include <utility>

namespace battleship {
namespace {

class FleetWalk {
public:
    FleetWalk(const PackingProblem& problem, const Weights& weights, WalkPlan plan, Budget& budget,
              const std::function<bool(const PartFleet&)>& visit)
        : problem_(problem),
          weights_(weights),
          plan_(plan),
          budget_(budget),
          visit_(visit),
          path_(problem.pieces.size() + 1, PartFleet(problem, weights)) {
        for (int piece = 0; piece < problem.pieceCount(); ++piece)
            kinds_[piece] = plan.skipsSwaps ? problem.firstTwinOf(piece, weights) : piece;
    }

    bool walk(std::size_t depth) {
        const PartFleet& part = path_[depth];
        if (!part.uncovered.empty()) return coverHit(depth, part.uncovered.first());
        if (part.piecesLeft <= plan_.piecesLeft) return visit_(part);
        const int piece = nextPiece(part);
        // Like ships are placed in the order of their options.
        Run& run = runs_[kinds_[piece]];
        const Run before = run;
        for (const int option : part.open[piece]) {
            run = {before.length + 1, option - problem_.pieces[piece].first};
            if (run.lastPlace > before.lastPlace && !descend(depth, piece, option, run.length))
                return false;
        }
        run = before;
        return true;
    }

private:
    /// The like ships that have been placed away from any hit.
    struct Run {
        int length = 0;
        int lastPlace = -1;
    };

    /// Swaps can be skipped only if which ships come next does not depend on where the last lie.
    int nextPiece(const PartFleet& part) const {
        return part.tightestPiece(plan_.skipsSwaps ? path_.front() : part);
    }

    bool coverHit(std::size_t depth, Cell hit) {
        std::array<int, maxShips> unplaced{};
        for (int piece = 0; piece < problem_.pieceCount(); ++piece)
            unplaced[kinds_[piece]] += path_[depth].chosen[piece] == PartFleet::unplaced ? 1 : 0;
        for (int piece = 0; piece < problem_.pieceCount(); ++piece) {
            if (path_[depth].chosen[piece] != PartFleet::unplaced) continue;
            const int alike = std::exchange(unplaced[kinds_[piece]], 0);
            if (alike == 0) continue;
            for (const int option : path_[depth].open[piece]) {
                if (problem_.options[option].berth.covers(hit) &&
                    !descend(depth, piece, option, alike))
                    return false;
            }
        }
        return true;
    }

    bool descend(std::size_t depth, int piece, int option, int swaps) {
        if (!budget_.spend(path_[depth].openOptions() -
                           static_cast<int>(path_[depth].open[piece].size()) + 8))
            return false;
        PartFleet& next = path_[depth + 1];
        next.weight = path_[depth].weight * weights_[option] * swaps;
        return !next.extend(problem_, path_[depth], piece, option) || walk(depth + 1);
    }

    const PackingProblem& problem_;
    const Weights& weights_;
    WalkPlan plan_;
    Budget& budget_;
    const std::function<bool(const PartFleet&)>& visit_;
    /// One for each depth, so that the walk allocates nothing.
    std::vector<PartFleet> path_;
    /// Pieces that may be swapped share a number.
    std::array<int, maxShips> kinds_{};
    std::array<Run, maxShips> runs_{};
};

}  // namespace

PartFleet::PartFleet(const PackingProblem& problem, const Weights& weights)
    : pieces(problem.pieceCount()), piecesLeft(pieces), uncovered(problem.hits) {
    chosen.fill(unplaced);
    for (int piece = 0; piece < pieces; ++piece) {
        for (int option = problem.pieces[piece].first; option < problem.pieces[piece].end;
             ++option) {
            if (weights[option] > 0) open[piece].push_back(option);
        }
    }
}

bool PartFleet::extend(const PackingProblem& problem, const PartFleet& before, int piece,
                       int option) {
    const Option& taken = problem.options[option];
    chosen = before.chosen;
    chosen[piece] = option;
    piecesLeft = before.piecesLeft - 1;
    uncovered = before.uncovered - taken.cells;
    for (int other = 0; other < pieces; ++other) {
        open[other].clear();
        if (chosen[other] != unplaced) continue;
        for (const int candidate : before.open[other]) {
            if (!problem.options[candidate].cells.overlaps(taken.claim))
                open[other].push_back(candidate);
        }
        if (open[other].empty()) return false;
    }
    return true;
}

int PartFleet::openOptions() const {
    std::size_t count = 0;
    for (int piece = 0; piece < pieces; ++piece) count += open[piece].size();
    return static_cast<int>(count);
}

int PartFleet::tightestPiece(const PartFleet& then) const {
    int tightest = unplaced;
    for (int piece = 0; piece < pieces; ++piece) {
        if (chosen[piece] == unplaced &&
            (tightest == unplaced || then.open[piece].size() < then.open[tightest].size()))
            tightest = piece;
    }
    return tightest;
}

bool PartFleet::meets(const PackingProblem& problem, const Contact& contact) const {
    for (int piece = 0; piece < pieces; ++piece) {
        if (chosen[piece] != unplaced && contact.finds(piece, problem.options[chosen[piece]]))
            return true;
    }
    return false;
}

bool PartFleet::meetsEveryContact(const PackingProblem& problem) const {
    return std::ranges::all_of(problem.contacts,
                               [&](const Contact& contact) { return meets(problem, contact); });
}

bool walkFleets(const PackingProblem& problem, const Weights& weights, WalkPlan plan,
                Budget& budget, const std::function<bool(const PartFleet&)>& visit) {
    return FleetWalk(problem, weights, plan, budget, visit).walk(0);
}

}  // namespace battleship

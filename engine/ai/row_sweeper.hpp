#pragma once

#include <optional>

#include "engine/ai/leads.hpp"
#include "engine/rules/observation.hpp"
#include "engine/rules/random.hpp"

namespace battleship {

/// Plays the RowSweep strategy for one turn.
class RowSweeper {
public:
    explicit RowSweeper(const Observation& seen) : leads_(seen) {}

    /// Nothing when no hit is left to follow.
    std::optional<Cell> nextInRow(const CellSet& available) const {
        constexpr Cell right{1, 0};
        constexpr Cell left{-1, 0};
        for (const Cell lead : leads_.newestFirst()) {
            for (const Cell step : {right, left}) {
                const Cell next = leads_.pastRun(lead, step);
                if (available.contains(next)) return next;
            }
        }
        return std::nullopt;
    }

    Cell choose(const CellSet& available, Random& random) const {
        const auto next = nextInRow(available);
        return next ? *next : random.pick(available.cells());
    }

private:
    Leads leads_;
};

}  // namespace battleship

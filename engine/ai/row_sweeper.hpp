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
    std::optional<Cell> nextInRow(const CellSet& available) const;
    Cell choose(const CellSet& available, Random& random) const;

private:
    Leads leads_;
};

}  // namespace battleship

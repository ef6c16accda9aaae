#pragma once

#include "engine/ai/leads.hpp"
#include "engine/rules/observation.hpp"
#include "engine/rules/random.hpp"

namespace battleship {

/// Plays the RowSweep strategy for one turn.
class RowSweeper {
public:
    explicit RowSweeper(const Observation& seen) : leads_(seen) {}

    Cell choose(const CellSet& available, Random& random) const;

private:
    Leads leads_;
};

}  // namespace battleship

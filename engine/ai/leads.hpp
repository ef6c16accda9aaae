#pragma once

#include <vector>

#include "engine/rules/observation.hpp"

namespace battleship {

/// The hits that no sinking has explained, and which may therefore lead to a ship afloat.
class Leads {
public:
    explicit Leads(const Observation& seen);

    const std::vector<Cell>& newestFirst() const { return newestFirst_; }
    bool contains(Cell cell) const { return cells_.contains(cell); }
    /// The first cell that is not a lead, going by `step` from `lead`. It may lie off the grid.
    Cell pastRun(Cell lead, Cell step) const;

    /// The cells that a wreck denies to the ships afloat, wherever exactly it lies.
    const CellSet& wreckage() const { return wreckage_; }

private:
    CellSet wreckage_;
    CellSet cells_;
    std::vector<Cell> newestFirst_;
};

}  // namespace battleship

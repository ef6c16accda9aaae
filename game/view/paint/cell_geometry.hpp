#pragma once

#include <vector>

#include "engine/rules/cell_set.hpp"
#include "game/media/geometry.hpp"

namespace battleship {

constexpr Vec2 toVec2(Cell cell) {
    return {toFloat(cell.x), toFloat(cell.y)};
}

/// A side of a cell on the rim of a set, walked with the set on its right.
struct CellSide {
    Cell cell;
    /// An index of `neighbourSteps`.
    int heading = 0;

    Cell ahead() const { return neighbourSteps[heading]; }
    Cell outside() const { return neighbourSteps[(heading + 3) % 4]; }
    Vec2 forward() const { return toVec2(ahead()); }
    Vec2 inward() const { return forward().perpendicular(); }
    CellSide next(const CellSet& cells) const;
};

/// A closed walk round each piece of the set, and round each hole. Cells that meet only at a
/// corner get a walk each.
std::vector<std::vector<CellSide>> walksRound(const CellSet& cells);

}  // namespace battleship

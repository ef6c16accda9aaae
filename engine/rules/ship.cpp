#include "engine/rules/ship.hpp"

#include <algorithm>

namespace battleship {

CellSet Berth::cells() const {
    return CellSet::block(origin, last());
}

CellSet Berth::cellsAndSurround(Grid grid) const {
    const Cell end = last();
    return CellSet::block(origin - Cell{1, 1}, {std::min(end.x + 1, grid.width - 1),
                                                std::min(end.y + 1, grid.height - 1)});
}

std::vector<Berth> allBerths(Grid grid, int length) {
    std::vector<Berth> berths;
    berths.reserve(2 * grid.area());
    for (const Cell origin : CellSet::wholeOf(grid).cells()) {
        const Berth across{origin, Axis::Across, length};
        const Berth down{origin, Axis::Down, length};
        if (across.liesInside(grid)) berths.push_back(across);
        if (length > 1 && down.liesInside(grid)) berths.push_back(down);
    }
    return berths;
}

}  // namespace battleship

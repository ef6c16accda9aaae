#include "engine/rules/ship.hpp"

namespace battleship {

CellSet Berth::cells() const {
    CellSet set;
    for (int index = 0; index < length; ++index) set.insert(at(index));
    return set;
}

CellSet Berth::cellsAndSurround(Grid grid) const {
    CellSet set;
    for (int y = origin.y - 1; y <= last().y + 1; ++y) {
        for (int x = origin.x - 1; x <= last().x + 1; ++x) {
            if (grid.contains({x, y})) set.insert({x, y});
        }
    }
    return set;
}

std::vector<Berth> allBerths(Grid grid, int length) {
    std::vector<Berth> berths;
    for (const Cell origin : CellSet::wholeOf(grid).cells()) {
        const Berth across{origin, Axis::Across, length};
        const Berth down{origin, Axis::Down, length};
        if (across.liesInside(grid)) berths.push_back(across);
        if (length > 1 && down.liesInside(grid)) berths.push_back(down);
    }
    return berths;
}

}  // namespace battleship

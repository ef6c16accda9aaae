#include "game/view/paint/cell_geometry.hpp"

#include <array>

namespace battleship {

CellSide CellSide::next(const CellSet& cells) const {
    if (!cells.contains(cell + ahead())) return {cell, (heading + 1) % 4};
    if (!cells.contains(cell + ahead() + outside())) return {cell + ahead(), heading};
    return {cell + ahead() + outside(), (heading + 3) % 4};
}

std::vector<std::vector<CellSide>> walksRound(const CellSet& cells) {
    std::vector<std::vector<CellSide>> walks;
    std::array<CellSet, 4> walked;
    for (const Cell cell : cells.cells()) {
        for (int heading = 0; heading < 4; ++heading) {
            CellSide side{cell, heading};
            if (cells.contains(cell + side.outside()) || walked[heading].contains(cell)) continue;
            std::vector<CellSide>& walk = walks.emplace_back();
            for (; !walked[side.heading].contains(side.cell); side = side.next(cells)) {
                walked[side.heading].insert(side.cell);
                walk.push_back(side);
            }
        }
    }
    return walks;
}

}  // namespace battleship

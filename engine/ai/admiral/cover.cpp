#include "engine/ai/admiral/cover.hpp"

#include <optional>
#include <vector>

namespace battleship {
namespace {

/// As many two-cell ships as fit at once. A grid is two-coloured, so by König's theorem that is
/// also the size of a smallest cover, and a cell is in one if no such packing leaves it out.
class Packing {
public:
    Packing(const CellSet& room, Grid grid) : room_(room), grid_(grid), partners_(grid.area()) {
        for (const Cell cell : room.cells()) {
            CellSet tried;
            if ((cell.x + cell.y) % 2 == 0) findPartner(cell, tried);
        }
    }

    CellSet indispensable() {
        CellSet spare;
        for (const Cell cell : room_.cells()) {
            if (!partnerOf(cell)) markSpare(cell, spare);
        }
        return room_ - spare;
    }

private:
    std::optional<Cell>& partnerOf(Cell cell) { return partners_[grid_.indexOf(cell)]; }

    bool findPartner(Cell cell, CellSet& tried) {
        for (const bool displacing : {false, true}) {
            for (const Cell step : neighbourSteps) {
                const Cell next = cell + step;
                if (!room_.contains(next) || tried.contains(next) ||
                    partnerOf(next).has_value() != displacing)
                    continue;
                tried.insert(next);
                if (displacing && !findPartner(*partnerOf(next), tried)) continue;
                partnerOf(next) = cell;
                partnerOf(cell) = next;
                return true;
            }
        }
        return false;
    }

    /// A spare cell could take any neighbour from its partner, which would then be spare instead.
    void markSpare(Cell cell, CellSet& spare) {
        if (spare.contains(cell)) return;
        spare.insert(cell);
        for (const Cell step : neighbourSteps) {
            if (room_.contains(cell + step)) markSpare(partnerOf(cell + step).value(), spare);
        }
    }

    CellSet room_;
    Grid grid_;
    std::vector<std::optional<Cell>> partners_;
};

}  // namespace

CellSet cellsOfSmallestCovers(const CellSet& room, Grid grid) {
    return Packing(room, grid).indispensable();
}

}  // namespace battleship

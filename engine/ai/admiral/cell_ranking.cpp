#include "engine/ai/admiral/cell_ranking.hpp"

#include <algorithm>
#include <array>

#include "engine/ai/admiral/cover.hpp"

namespace battleship {
namespace {

// Tuned together on uniform classic fleets. Each is in the units of a chance of hitting.
constexpr double smallShipWorth = 8.8;
constexpr double coverWorth = 0.1;
constexpr double coveredShipWorth = 0.8;
constexpr double deadEndWorth = 0.02;
constexpr double latticeWorth = 0.06;
constexpr double crowdingCost = 0.45;

/// What a shot does for the rest of the game, beyond its own chance of hitting.
class Foresight {
public:
    Foresight(const Belief& belief, const std::vector<Cell>& cells, Grid grid)
        : belief_(belief),
          grid_(grid),
          room_(roomFor(2, cells)),
          cover_(cellsOfSmallestCovers(room_, grid)) {
        if (!room_.empty()) return;
        for (const Cell cell : roomFor(3, cells).cells()) {
            for (const int lattice : latticesThrough(cell)) ++latticeSizes_[lattice];
        }
    }

    double worthOf(Cell cell) const {
        const int index = grid_.indexOf(cell);
        // Finding a small ship saves far more misses than finding a large one.
        double worth = 0;
        for (int length = 1; length <= maxGridSide; ++length) {
            if (!belief_.fresh[length].empty())
                worth +=
                    belief_.fresh[length][index] * smallShipWorth / std::max(4, length * length);
        }
        if (cover_.contains(cell)) worth += coverWorth + coveredShipWorth * belief_.fresh[2][index];
        return worth + deadEndWorth * deadEndsBeside(cell) + latticeWorth * latticeFit(cell) -
               crowdingCost * crowding(cell);
    }

private:
    /// Where an unhit ship of this length may lie, less what only a far-fetched theory allows.
    CellSet roomFor(int length, const std::vector<Cell>& cells) const {
        const std::vector<double>& chances = belief_.fresh[length];
        CellSet room;
        if (chances.empty()) return room;
        const double least = *std::ranges::max_element(chances) * 0.02;
        for (const Cell cell : cells) {
            if (chances[grid_.indexOf(cell)] > least) room.insert(cell);
        }
        return room;
    }

    /// Berths of the two-cell ship that few other shots could rule out count for more.
    double deadEndsBeside(Cell cell) const {
        double sum = 0;
        for (const Cell step : neighbourSteps) {
            if (!room_.contains(cell) || !room_.contains(cell + step)) continue;
            sum +=
                1.0 / static_cast<double>(std::ranges::count_if(neighbourSteps, [&](Cell onward) {
                    return room_.contains(cell + step + onward);
                }));
        }
        return sum;
    }

    /// Every third diagonal, either way, is enough to find a three-cell ship.
    static std::array<int, 2> latticesThrough(Cell cell) {
        return {(cell.x + cell.y) % 3, 3 + (cell.x + 2 * cell.y) % 3};
    }

    /// 1 on the lattice with the fewest cells left, falling to 0 on one with four more.
    double latticeFit(Cell cell) const {
        const auto [one, other] = latticesThrough(cell);
        const int surplus = std::min(latticeSizes_[one], latticeSizes_[other]) -
                            *std::ranges::min_element(latticeSizes_);
        return std::max(0, 4 - surplus) / 4.0;
    }

    /// Where the neighbours are promising too, one of them could find the same ships later.
    double crowding(Cell cell) const {
        double sum = 0;
        int count = 0;
        for (const Cell step : neighbourSteps) {
            const double chance =
                grid_.contains(cell + step) ? belief_.freshAt(grid_.indexOf(cell + step)) : 0;
            sum += chance;
            count += chance > 0 ? 1 : 0;
        }
        return count > 0 ? sum / count : 0;
    }

    const Belief& belief_;
    Grid grid_;
    CellSet room_;
    CellSet cover_;
    std::array<int, 6> latticeSizes_{};
};

}  // namespace

std::vector<Cell> rankCells(const PlayTheOdds& settings, const Belief& belief,
                            const CellSet& available, Grid grid, Random& random) {
    // Just enough to settle exact ties at random.
    constexpr double leastVariety = 1e-9;
    std::vector<Cell> cells = available.cells();
    std::erase_if(cells, [&](Cell cell) { return belief.chanceAt(grid.indexOf(cell)) <= 0; });
    const Foresight foresight(belief, cells, grid);

    std::vector<double> promise(grid.area());
    for (const Cell cell : cells) {
        const double worth =
            belief.chanceAt(grid.indexOf(cell)) + settings.foresight * foresight.worthOf(cell);
        promise[grid.indexOf(cell)] =
            worth * (1 + (settings.variety + leastVariety) * random.fraction());
    }
    std::ranges::stable_sort(
        cells, [&](Cell a, Cell b) { return promise[grid.indexOf(a)] > promise[grid.indexOf(b)]; });
    return cells;
}

}  // namespace battleship

#include "engine/ai/row_sweeper.hpp"

namespace battleship {

std::optional<Cell> RowSweeper::nextInRow(const CellSet& available) const {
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

Cell RowSweeper::choose(const CellSet& available, Random& random) const {
    const auto next = nextInRow(available);
    return next ? *next : random.pick(available.cells());
}

}  // namespace battleship

#include "engine/ai/leads.hpp"

#include <algorithm>

#include "engine/rules/deduction.hpp"

namespace battleship {
namespace {

CellSet certainClaimOf(const Sinking& sinking, const Rules& rules) {
    CellSet explained = CellSet::wholeOf(rules.grid);
    for (const Berth& berth : sinking.berths) explained &= rules.claimOf(berth);
    return explained;
}

}  // namespace

Leads::Leads(const Observation& seen) {
    for (const Sinking& sinking : deduceSinkings(seen)) {
        wreckage_ |= certainClaimOf(sinking, seen.rules());
    }
    cells_ = seen.hits() - wreckage_;
    for (const Shot& shot : seen.shots()) {
        if (contains(shot.cell)) newestFirst_.push_back(shot.cell);
    }
    std::ranges::reverse(newestFirst_);
}

Cell Leads::pastRun(Cell lead, Cell step) const {
    Cell cell = lead;
    while (contains(cell)) cell = cell + step;
    return cell;
}

}  // namespace battleship

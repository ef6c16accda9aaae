#include "engine/ai/tell_reader.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <vector>

#include "engine/ai/leads.hpp"
#include "engine/rules/deduction.hpp"

namespace battleship {
namespace {

/// How much likelier a berth is for each unexplained hit that it covers.
constexpr double weightOfALead = 40;

/// Until her wreck is seen, any ship that has been hit is taken to be the flagship or beside her.
CellSet flagshipAsKnown(const Observation& seen) {
    const std::string& id = seen.rules().fleets[seen.target()].front().id;
    for (const Ship& wreck : knownWrecks(seen)) {
        if (wreck.id == id) return wreck.berth.cells();
    }
    return seen.hits();
}

std::function<double(const Berth&)> priorOf(const std::optional<Tell>& tell, int length,
                                            const Observation& seen) {
    const std::vector<Berth> all = legalBerths(seen.rules(), seen.target(), length);
    const std::vector<Berth> telling = tell ? berthsKeepingTo(tell->leaning, all, seen.rules(),
                                                              seen.target(), flagshipAsKnown(seen))
                                            : std::vector<Berth>{};
    if (telling.empty()) return [](const Berth&) { return 1.0; };
    const double anywhere = std::max(1 - tell->share, 0.01) / static_cast<double>(all.size());
    const double extra = tell->share / static_cast<double>(telling.size());
    return [=](const Berth& berth) {
        return anywhere + (std::ranges::count(telling, berth) > 0 ? extra : 0);
    };
}

}  // namespace

Cell likeliestGiven(const std::optional<Tell>& tell, const Observation& seen, Random& random) {
    const Grid grid = seen.rules().grid;
    const CellSet leads = CellSet::of(Leads(seen).newestFirst());
    std::vector<double> chances(grid.area());
    for (const ShipClass& ship : seen.afloat()) {
        const auto prior = priorOf(tell, ship.length, seen);
        std::vector<double> covering(grid.area());
        double total = 0;
        for (const Berth& berth : berthsAfloat(seen, ship.length)) {
            const double weight =
                prior(berth) * std::pow(weightOfALead, (berth.cells() & leads).size());
            total += weight;
            for (int index = 0; index < berth.length; ++index)
                covering[grid.indexOf(berth.at(index))] += weight;
        }
        for (int cell = 0; cell < grid.area(); ++cell) chances[cell] += covering[cell] / total;
    }
    std::vector<Cell> open = seen.open().cells();
    random.shuffle(open);
    return std::ranges::max(open, {}, [&](Cell cell) { return chances[grid.indexOf(cell)]; });
}

}  // namespace battleship

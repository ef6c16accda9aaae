#include "engine/ai/tell_reader.hpp"

#include <algorithm>
#include <cmath>
#include <map>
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

/// The extra weight of a berth that keeps to the tell, over one that does not, and those berths.
struct Preference {
    double extra = 0;
    std::vector<Berth> telling{};
};

Preference preferenceOf(const Tell& tell, int length, const Observation& seen) {
    const std::vector<Berth> all = legalBerths(seen.rules(), seen.target(), length);
    Preference preference{
        0, berthsKeepingTo(tell.leaning, all, seen.rules(), seen.target(), flagshipAsKnown(seen))};
    if (preference.telling.empty()) return preference;
    // Even a sure tell gives way where there is no room to keep to it.
    const double anywhere = std::max(1 - tell.share, 0.01) / static_cast<double>(all.size());
    preference.extra = tell.share / static_cast<double>(preference.telling.size()) / anywhere;
    return preference;
}

}  // namespace

HidingStyle styleOf(const Tell& tell, const Observation& seen) {
    std::map<int, Preference> byLength;
    return {seen.rules(), seen.target(), [&](const Berth& berth) {
                if (!byLength.contains(berth.length))
                    byLength[berth.length] = preferenceOf(tell, berth.length, seen);
                const Preference& preference = byLength[berth.length];
                return 1 +
                       (std::ranges::count(preference.telling, berth) > 0 ? preference.extra : 0);
            }};
}

Cell likeliestGiven(const std::optional<Tell>& tell, const Observation& seen, Random& random) {
    const Grid grid = seen.rules().grid;
    const CellSet leads = CellSet::of(Leads(seen).newestFirst());
    const auto style = tell ? std::optional(styleOf(*tell, seen)) : std::nullopt;
    std::vector<double> chances(grid.area());
    for (const ShipClass& ship : seen.afloat()) {
        std::vector<double> covering(grid.area());
        double total = 0;
        for (const Berth& berth : berthsAfloat(seen, ship.length).list()) {
            const double weight = (style ? style->weightOf(berth) : 1) *
                                  std::pow(weightOfALead, (berth.cells() & leads).size());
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

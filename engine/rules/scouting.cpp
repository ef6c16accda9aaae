#include "engine/rules/scouting.hpp"

#include <algorithm>
#include <vector>

namespace battleship {
namespace {

/// A different ship for each id, as far as the fleet has them.
std::vector<Berth> berthsNamed(const std::vector<std::string>& ids, Fleet fleet) {
    std::vector<Berth> berths;
    for (const std::string& id : ids) {
        const auto ship = std::ranges::find(fleet, id, &Ship::id);
        if (ship == fleet.end()) continue;
        berths.push_back(ship->berth);
        fleet.erase(ship);
    }
    return berths;
}

}  // namespace

ScoutReport scout(const Rules& rules, const Fleet& fleet, Random random) {
    const Scouting& scouting = rules.scenario.scouting;
    ScoutReport report;
    CellSet untried = rules.waterOf(Side::Red);
    for (const Berth& berth : berthsNamed(scouting.hits, fleet))
        report.shots.push_back({random.pick(berth.cells().cells()), Outcome::Hit});

    CellSet emptyWater = untried;
    for (const Ship& ship : fleet) emptyWater -= ship.berth.cells();
    std::vector<Cell> misses = emptyWater.cells();
    random.shuffle(misses);
    misses.resize(std::min<std::size_t>(misses.size(), scouting.misses));
    for (const Cell cell : misses) report.shots.push_back({cell});
    // Their order must not tell which hit is on which ship.
    random.shuffle(report.shots);
    for (const Shot& shot : report.shots) untried.erase(shot.cell);

    for (const Berth& berth : berthsNamed(scouting.contacts, fleet)) {
        // In two statements, since compilers differ in the order of a sum's operands.
        const Cell drift{random.between(-1, 1), random.between(-1, 1)};
        const Cell middle = random.pick((berth.cells() & untried).cells()) + drift;
        report.contacts.push_back(CellSet::block(middle - Cell{1, 1}, middle + Cell{1, 1}) &
                                  untried);
    }
    random.shuffle(report.contacts);
    return report;
}

}  // namespace battleship

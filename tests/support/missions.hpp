#pragma once

#include <string>

#include "engine/campaign/progress.hpp"
#include "engine/rules/random_fleet.hpp"
#include "tests/support/matches.hpp"
#include "tests/support/shipped.hpp"

namespace battleship {

inline const Mission& shippedMission(const std::string& id) {
    if (const Mission* mission = shippedConfig().campaign.find(id)) return *mission;
    throw std::invalid_argument("no such mission: " + id);
}

inline Setup setupOf(const Mission& mission, Seed seed) {
    return mission.setup(shippedLevel(mission.commander), seed);
}

/// Blue is a person who knows where every ship is, but first wastes that many shots.
inline Record wonByBlue(const Setup& setup, int wasted = 0) {
    Record start = Record::of(setup);
    Random random(setup.seed);
    if (start.fleets.blue.empty())
        start.fleets.blue = randomFleet(*start.setup.rules, Side::Blue, random);
    start.id = std::to_string(setup.seed);
    Session session(start);
    const CellSet ships = cellsUnder(session.record().fleets.red);
    for (session.run(); !session.record().winner(); session.run()) {
        const CellSet& open = session.referee().seenBy(Side::Blue).open();
        std::vector<Cell> cells = (wasted-- > 0 ? open - ships : open & ships).cells();
        for (const Cell spare : (open - CellSet::of(cells)).cells()) cells.push_back(spare);
        cells.resize(session.referee().shotsDue());
        fire(session, cells);
    }
    return session.record();
}

inline Record givenUpByBlue(const Setup& setup) {
    Record record = wonByBlue(setup);
    record.log.clear();
    Session session(record);
    session.person(Side::Blue)->surrender();
    session.step().value();
    return session.record();
}

}  // namespace battleship

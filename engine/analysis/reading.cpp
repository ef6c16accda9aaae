#include "engine/analysis/reading.hpp"

#include <algorithm>
#include <map>
#include <string>

#include "engine/ai/odds/fleet_sampler.hpp"
#include "engine/ai/odds/odds.hpp"
#include "engine/analysis/forecast.hpp"

namespace battleship {
namespace {

constexpr int fleetsSampled = 60;
constexpr int nearlyAllFleets = 56;

void readNearSinking(Reading& reading, const Observation& seen, const Answer& answer,
                     Random& random) {
    if (seen.afloat().empty() || seen.rules().sinksAfter == SinksAfter::OneHit) return;
    const auto isCrippled = [&](const Ship& ship) {
        const auto struckHer = [&](const Shot& shot) {
            return shot.struck() && ship.berth.covers(shot.cell);
        };
        return (ship.berth.cells() - seen.hits()).size() == 1 &&
               std::ranges::any_of(answer.shots, struckHer);
    };
    int agreeing = 0;
    std::map<std::string, int> byClass;
    for (const Fleet& fleet : sampleFleets(seen, fleetsSampled, random)) {
        const auto ship = std::ranges::find_if(fleet, isCrippled);
        if (ship == fleet.end()) continue;
        ++agreeing;
        if (++byClass[ship->id] == nearlyAllFleets)
            reading.quarry = seen.rules().classOf(seen.target(), ship->id);
    }
    reading.nearSinking = agreeing >= nearlyAllFleets;
}

}  // namespace

Reading readingOf(const Record& record, std::size_t turn) {
    const Move& move = record.log[turn];
    Reading reading{blueWinChance(record, turn + 1)};
    // A weapon covers unlikely cells as a matter of course.
    if (std::holds_alternative<Fire>(move.order)) {
        const Odds odds = oddsOf(record.refereeAfter(turn).seenBy(move.side));
        for (const Shot& shot : move.answer.shots) {
            if (shot.struck())
                reading.longestShot = std::min(reading.longestShot, odds.chanceAt(shot.cell));
        }
    }
    Random random(deriveSeed(record.setup.seed, Stream::Remarks, turn));
    readNearSinking(reading, record.refereeAfter(turn + 1).seenBy(move.side), move.answer, random);
    return reading;
}

}  // namespace battleship

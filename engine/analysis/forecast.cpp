#include "engine/analysis/forecast.hpp"

#include <algorithm>
#include <atomic>

#include "engine/ai/odds/fleet_sampler.hpp"
#include "engine/analysis/every_core.hpp"
#include "engine/analysis/stand_in.hpp"
#include "engine/session/session.hpp"

namespace battleship {
namespace {

constexpr int fewestPlayouts = 12;
constexpr int mostPlayouts = 80;
/// Over the square of the area: large grids get fewer playouts, so that no forecast takes long.
constexpr int playoutBudget = 1'200'000;

int playoutsOn(Grid grid) {
    return std::clamp(playoutBudget / (grid.area() * grid.area()), fewestPlayouts, mostPlayouts);
}

}  // namespace

double blueWinChance(const Record& record, std::size_t turnCount) {
    const Referee now = record.refereeAfter(turnCount);
    if (now.ending()) return now.ending()->winner == Side::Blue ? 1 : 0;

    const Setup& setup = record.setup;
    Random random(deriveSeed(setup.seed, Stream::Forecast, turnCount));
    const PerSide<Thinker> standIns{standInFor(setup, Side::Blue, random),
                                    standInFor(setup, Side::Red, random)};
    const int playouts = playoutsOn(setup.rules->grid);
    PerSide<std::vector<Fleet>> fleets;
    for (const Side side : bothSides) {
        fleets[side] = sampleFleets(now.seenBy(opponent(side)), playouts, random);
        // Only a liar's answers leave no fleet to be found, and then none is on record either.
        if (fleets[side].empty() && record.fleets[side].empty()) return 0.5;
        fleets[side].resize(playouts, record.fleets[side].empty() ? Fleet(fleets[side].front())
                                                                  : record.fleets[side]);
    }

    const auto thinkerOf = [&](Side side) -> Thinker { return std::cref(standIns[side]); };
    Record soFar{
        {setup.rules, seatsFor(Mode::ComputerVsComputer, {})}, record.first, {}, record.log};
    soFar.log.resize(turnCount);
    // Half a win each to start with, since no number of playouts proves a result certain.
    double blueWins = 0.5;
    for (int playout = 0; playout < playouts; ++playout) {
        soFar.fleets = {fleets.blue[playout], fleets.red[playout]};
        Session session(soFar, seatsOf(soFar, thinkerOf));
        session.run();
        blueWins += session.record().winner() == Side::Blue ? 1 : 0;
    }
    return blueWins / (playouts + 1);
}

double blueWinChanceBefore(const Setup& setup) {
    // One figure stands for a whole tie, so it gets more playouts than a point on a graph.
    const int playouts = 5 * playoutsOn(setup.rules->grid);
    std::atomic<int> blueWins = 0;
    runOnEveryCore(playouts, [&](std::size_t playout) {
        Setup trial = setup;
        trial.seed = deriveSeed(setup.seed, Stream::Forecast, playout);
        const Record start = Record::of(trial);
        Random random(trial.seed);
        Session session(start, seatsOf(start, [&](Side side) {
                            return standInFor(start.setup, side, random);
                        }));
        session.run();
        blueWins += session.record().winner() == Side::Blue ? 1 : 0;
    });
    return (blueWins + 0.5) / (playouts + 1);
}

double seriesChance(double gameChance, int bestOf) {
    const int needed = bestOf / 2 + 1;
    // The chance of the last win coming after no losses, then after one, and so on.
    double term = 1;
    for (int win = 0; win < needed; ++win) term *= gameChance;
    double chance = 0;
    for (int losses = 0; losses < needed; ++losses) {
        chance += term;
        term *= (1 - gameChance) * (needed + losses) / (losses + 1);
    }
    return chance;
}

}  // namespace battleship

#include "engine/analysis/forecast.hpp"

#include <algorithm>

#include "engine/ai/odds/fleet_sampler.hpp"
#include "engine/ai/shooter.hpp"
#include "engine/session/session.hpp"

namespace battleship {
namespace {

constexpr int mostPlayouts = 80;
/// Large grids get fewer playouts, so that one forecast never takes long.
constexpr int shotsToPlayOut = 12'000;

/// A quick player of about the seat's strength.
Level standInFor(const SeatSetup& seat) {
    if (!seat.computer) return {.strategy = carefulAmateur};
    const auto* odds = std::get_if<PlayTheOdds>(&seat.computer->strategy);
    return odds != nullptr ? Level{.strategy = PlayTheOdds{.foresight = odds->foresight,
                                                           .variety = odds->variety,
                                                           .rimBias = odds->rimBias,
                                                           .patience = odds->patience},
                                   .tell = seat.computer->tell}
                           : *seat.computer;
}

int playoutsOn(Grid grid) {
    return std::clamp(shotsToPlayOut * 100 / (grid.area() * grid.area()), 12, mostPlayouts);
}

}  // namespace

double blueWinChance(const Record& record, std::size_t turnCount) {
    const Referee now = record.refereeAfter(turnCount);
    if (now.ending()) return now.ending()->winner == Side::Blue ? 1 : 0;

    const Setup& setup = record.setup;
    Random random(deriveSeed(setup.seed, Stream::Forecast, turnCount));
    const PerSide<Shooter> shooters{{standInFor(setup.seats.blue), setup.rules, Side::Red},
                                    {standInFor(setup.seats.red), setup.rules, Side::Blue}};
    const int playouts = playoutsOn(setup.rules->grid);
    PerSide<std::vector<Fleet>> fleets;
    for (const Side side : bothSides) {
        fleets[side] = sampleFleets(now.seenBy(opponent(side)), playouts, random);
        // Only a liar's answers leave no fleet to be found, and then none is on record either.
        if (fleets[side].empty() && record.fleets[side].empty()) return 0.5;
        fleets[side].resize(playouts, record.fleets[side].empty() ? Fleet(fleets[side].front())
                                                                  : record.fleets[side]);
    }

    const auto thinkerOf = [&](Side side) -> Thinker {
        return [&, side](const Observation& seen, const Allowance& allowance) {
            return orderFrom(shooters[side], seen, allowance, random.next());
        };
    };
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
    const int playouts = 2 * playoutsOn(setup.rules->grid);
    Setup trial{setup.rules, seatsFor(Mode::ComputerVsComputer,
                                      {standInFor(setup.seats.blue), standInFor(setup.seats.red)})};
    double blueWins = 0.5;
    for (int playout = 0; playout < playouts; ++playout) {
        trial.seed = deriveSeed(setup.seed, Stream::Forecast, playout);
        Session session(Record::of(trial));
        session.run();
        blueWins += session.record().winner() == Side::Blue ? 1 : 0;
    }
    return blueWins / (playouts + 1);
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

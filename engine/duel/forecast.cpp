#include "engine/duel/forecast.hpp"

#include <algorithm>

#include "engine/ai/odds/counting.hpp"
#include "engine/ai/shooter.hpp"

namespace battleship {
namespace {

constexpr int mostPlayouts = 80;
/// Large grids get fewer playouts, so that one forecast never takes long.
constexpr int shotsToPlayOut = 12'000;

/// A quick player of about the seat's strength. A person is taken for a careful amateur.
Level standInFor(const Seat& seat) {
    if (!seat.computer) return {.strategy = HuntAndTarget{.skipsGaps = true}};
    const auto* odds = std::get_if<PlayTheOdds>(&seat.computer->strategy);
    return odds != nullptr ? Level{.strategy = PlayTheOdds{.foresight = odds->foresight,
                                                           .variety = odds->variety}}
                           : *seat.computer;
}

}  // namespace

double blueWinChance(const Record& record, std::size_t turnCount) {
    const Match now = record.matchAfter(turnCount);
    if (now.winner()) return now.winner() == Side::Blue ? 1 : 0;

    const Setup& setup = record.setup;
    Random random(deriveSeed(setup.seed, Stream::Forecast, turnCount));
    const PerSide<Shooter> shooters{{standInFor(setup.seats.blue), setup.rules, Side::Red},
                                    {standInFor(setup.seats.red), setup.rules, Side::Blue}};
    const int area = setup.rules->grid.area();
    const int playouts = std::clamp(shotsToPlayOut * 100 / (area * area), 12, mostPlayouts);
    PerSide<std::vector<Fleet>> fleets;
    for (const Side side : bothSides) {
        fleets[side] = sampleFleets(now.seenBy(opponent(side)), playouts, random);
        fleets[side].resize(playouts, record.fleets[side]);
    }

    // Half a win each to start with, since no number of playouts proves a result certain.
    double blueWins = 0.5;
    for (int playout = 0; playout < playouts; ++playout) {
        Match match = record.matchAfter(turnCount, {fleets.blue[playout], fleets.red[playout]});
        while (!match.winner()) {
            const Side side = match.turn();
            *match.fire(side,
                        shooters[side].choose(match.seenBy(side), match.shotsDue(), random.next()));
        }
        blueWins += match.winner() == Side::Blue ? 1 : 0;
    }
    return blueWins / (playouts + 1);
}

}  // namespace battleship

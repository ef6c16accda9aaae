#pragma once

#include <array>
#include <functional>

#include "engine/campaign/progress.hpp"
#include "engine/session/session.hpp"

namespace battleship {

/// How a level fares in the player's seat.
struct MissionMeasure {
    /// The first is the share of games won.
    std::array<double, starsInAMission> starShares{};
    double meanRounds = 0;
    /// The shots that knowing the tell saves in sinking the whole fleet. 0 if there is no tell.
    double tellSaves = 0;
    /// By an outside bot in that seat. They count as lost.
    int forfeits = 0;
    std::optional<Forfeit> firstForfeit{};
};

struct MeasurePlan {
    Level player;
    int games = 1000;
    Seed seed = 0;
    int threads = 1;
    /// Gives a thread the means to seat outside bots of its own.
    std::function<BotSeats()> botSeats = [] { return BotSeats(); };
};

/// The level is not told the tell. For a star that forbids weapons it plays again without them.
MissionMeasure measure(const Mission& mission, const Level& commander, const MeasurePlan& plan);

}  // namespace battleship

#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>

#include "engine/arena/hiders.hpp"
#include "engine/bots/bot_process.hpp"

namespace battleship {

/// Two levels hunt the same fleets, which are of Red's ships on Red's chart and with Red's weapons,
/// taking turns to start.
struct ArenaPlan {
    SharedRules rules;
    PerSide<Level> levels;
    Hider hider;
    /// Whom the levels are told to expect.
    OpponentKind opponent = OpponentKind::Computer;
    int games = 1000;
    /// The levels and the hider remember each other for this many games.
    int matchLength = 1;
    Seed seed = 0;
};

/// How the games are run. None of it changes their outcome.
struct ArenaRunning {
    int threads = 1;
    /// Seconds from any fixed moment.
    std::function<double()> clock = [] { return 0.0; };
    /// Called by one thread at a time.
    std::function<void(int gamesDone)> progress = [](int) {};
    /// Needed only for an outside bot. Each thread starts its own.
    BotLauncher startBot{};
};

struct Standing {
    int wins = 0;
    /// Of those, the games in which it fired first.
    int winsFromFirst = 0;
    /// Summed over the races that it won.
    std::int64_t roundsToWin = 0;
    double meanTurns = 0;
    /// By id.
    std::map<std::string, std::int64_t> weaponUses;
    /// Of the shots needed to sink the whole fleet. A level that loses the race fires on alone.
    double meanShots = 0;
    /// The mean is within this of the truth, 19 times in 20.
    double margin = 0;
    int medianShots = 0;
    std::map<int, int> gamesByShots;

    double secondsPerGame = 0;
    double secondsPerMove = 0;
    double slowestMove = 0;
    /// Of an outside bot. A game that it did not finish counts as a shot at every cell.
    int forfeits = 0;
    std::optional<Forfeit> firstForfeit;

    int worstShots() const { return gamesByShots.rbegin()->first; }
};

PerSide<Standing> runArena(ArenaPlan plan, const ArenaRunning& running = {});

}  // namespace battleship

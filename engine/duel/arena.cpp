#include "engine/duel/arena.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <future>
#include <mutex>

#include "engine/duel/duel.hpp"

namespace battleship {
namespace {

/// One level's part in one game.
struct Hunt {
    bool won = false;
    int shots = 0;
    int moves = 0;
    double seconds = 0;
    double slowestMove = 0;
};

class ArenaMatch {
public:
    ArenaMatch(const ArenaPlan& plan, const ArenaRunning& running)
        : plan_(plan), running_(running) {}

    PerSide<Hunt> play(int game) {
        const Seed seed = deriveSeed(plan_.seed, Stream::Rematch, game);
        const Fleet fleet = plan_.hider(hidersMemory_, game % plan_.matchLength,
                                        deriveSeed(seed, Stream::RedFleet));
        Setup setup{plan_.rules, {}, seed, game % 2 == 0 ? Side::Blue : Side::Red};
        for (const Side side : bothSides)
            setup.seats[side] = {plan_.levels[side], memories_[side], plan_.opponent, fleet};

        PerSide<Hunt> hunts;
        const double start = running_.clock();
        Duel duel(setup);
        // Studying the opponent is thinking too, and only a level that learns spends time on it.
        for (const Side side : bothSides)
            hunts[side].seconds = learns(plan_.levels[side]) ? running_.clock() - start : 0;
        while (const auto request = duel.shotRequest()) {
            const Side side = duel.turn();
            *duel.fire(timed(*request, hunts[side]));
        }
        hunts[*duel.winner()].won = true;
        for (const Side side : bothSides) {
            const Encounter hunted = finish(duel, side, fleet, hunts[side]);
            memories_[side].remember({hunted.grid, fleet});
            if (side == Side::Blue) hidersMemory_.remember(hunted);
        }
        return hunts;
    }

private:
    std::vector<Cell> timed(const ShotRequest& request, Hunt& hunt) const {
        const double start = running_.clock();
        std::vector<Cell> cells = request.think();
        const double seconds = running_.clock() - start;
        ++hunt.moves;
        hunt.seconds += seconds;
        hunt.slowestMove = std::max(hunt.slowestMove, seconds);
        return cells;
    }

    /// Lets the loser fire on, one shot at a time.
    Encounter finish(const Duel& duel, Side side, const Fleet& fleet, Hunt& hunt) const {
        Observation seen = duel.seenBy(side);
        Ocean ocean(fleet);
        for (const Shot& shot : seen.shots()) ocean.answer(duel.rules(), shot.cell);
        while (!seen.afloat().empty())
            seen.add(ocean.answer(duel.rules(), timed(duel.requestFor(seen, 1), hunt).front()));
        hunt.shots = static_cast<int>(seen.shots().size());
        return encounterOf(seen, fleet);
    }

    const ArenaPlan& plan_;
    const ArenaRunning& running_;
    PerSide<Habits> memories_;
    Habits hidersMemory_;
};

/// Games of one match are not independent, so the spread is taken between matches.
double marginOf(const std::vector<PerSide<Hunt>>& games, Side side, double mean, int matchLength) {
    std::vector<double> surpluses((games.size() + matchLength - 1) / matchLength);
    for (std::size_t game = 0; game < games.size(); ++game)
        surpluses[game / matchLength] += games[game][side].shots - mean;
    if (surpluses.size() < 2) return 0;
    double squares = 0;
    for (const double surplus : surpluses) squares += surplus * surplus;
    const auto matches = static_cast<double>(surpluses.size());
    return 1.96 * std::sqrt(squares * matches / (matches - 1)) / static_cast<double>(games.size());
}

Standing standingOf(const std::vector<PerSide<Hunt>>& games, Side side, int matchLength) {
    Standing standing;
    double shots = 0;
    double moves = 0;
    double seconds = 0;
    for (const PerSide<Hunt>& game : games) {
        const Hunt& hunt = game[side];
        standing.wins += hunt.won ? 1 : 0;
        ++standing.gamesByShots[hunt.shots];
        standing.slowestMove = std::max(standing.slowestMove, hunt.slowestMove);
        shots += hunt.shots;
        moves += hunt.moves;
        seconds += hunt.seconds;
    }
    standing.meanShots = shots / static_cast<double>(games.size());
    standing.margin = marginOf(games, side, standing.meanShots, matchLength);
    standing.secondsPerGame = seconds / static_cast<double>(games.size());
    standing.secondsPerMove = seconds / moves;
    int counted = 0;
    for (const auto& [length, count] : standing.gamesByShots) {
        if (2 * counted < std::ssize(games)) standing.medianShots = length;
        counted += count;
    }
    return standing;
}

}  // namespace

PerSide<Standing> runArena(const ArenaPlan& plan, const ArenaRunning& running) {
    std::vector<PerSide<Hunt>> games(plan.games);
    std::atomic<int> nextMatch = 0;
    std::mutex progressMutex;
    int gamesDone = 0;
    const auto playMatches = [&] {
        for (int first = 0; (first = nextMatch++ * plan.matchLength) < plan.games;) {
            ArenaMatch match(plan, running);
            for (int game = first; game < std::min(plan.games, first + plan.matchLength); ++game) {
                games[game] = match.play(game);
                const std::lock_guard lock(progressMutex);
                running.progress(++gamesDone);
            }
        }
    };
    std::vector<std::future<void>> helpers(running.threads - 1);
    for (std::future<void>& helper : helpers) helper = std::async(std::launch::async, playMatches);
    playMatches();
    for (std::future<void>& helper : helpers) helper.get();
    return {standingOf(games, Side::Blue, plan.matchLength),
            standingOf(games, Side::Red, plan.matchLength)};
}

}  // namespace battleship

#include "engine/arena/arena.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <cstdint>
#include <future>
#include <mutex>
#include <utility>

#include "engine/arena/racer.hpp"
#include "engine/bots/running_bots.hpp"
#include "engine/rules/islands.hpp"
#include "engine/session/session.hpp"

namespace battleship {
namespace {

/// Plays one thread's games, with outside bots of its own.
class ArenaLane {
public:
    ArenaLane(const ArenaPlan& plan, const ArenaRunning& running)
        : plan_(plan), running_(running) {}

    PerSide<Race> play(int game) {
        const bool opensMatch = game % plan_.matchLength == 0;
        if (opensMatch) {
            memories_ = {};
            hidersMemory_ = {};
        }
        const Record start = startOf(game);
        PerSide<Race> races;
        PerSide<Racer*> racers{};
        Seats seats;
        for (const Side side : bothSides) {
            auto racer = std::make_unique<Racer>(start, side, plan_.opponent,
                                                 botFor(start.setup, side, opensMatch),
                                                 running_.clock, races[side]);
            racers[side] = racer.get();
            seats[side] = std::move(racer);
        }
        Session session(start, std::move(seats));
        session.run();
        noteRace(session.record(), races);

        for (const Side side : bothSides) {
            Observation seen = session.referee().seenBy(side);
            racers[side]->finishAlone(seen);
            memories_[side].remember({seen.rules().grid, start.fleets.red});
            if (side == Side::Blue) hidersMemory_.remember(encounterOf(seen, start.fleets.red));
        }
        return races;
    }

private:
    Record startOf(int game) const {
        const Seed seed = deriveSeed(plan_.seed, Stream::Rematch, game);
        Record start;
        start.setup.rules = withIslandsDrawn(plan_.rules, seed);
        start.setup.seed = seed;
        start.first = game % 2 == 0 ? Side::Blue : Side::Red;
        const Fleet fleet = plan_.hider(*start.setup.rules, hidersMemory_, game % plan_.matchLength,
                                        deriveSeed(seed, Stream::RedFleet));
        start.fleets = {fleet, fleet};
        for (const Side side : bothSides)
            start.setup.seats[side] = {plan_.levels[side], memories_[side]};
        return start;
    }

    std::shared_ptr<OutsideBot> botFor(const Setup& setup, Side side, bool opensMatch) {
        if (!setup.seats[side].isOutsideBot()) return nullptr;
        auto bot = bots_.botFor(setup, side);
        if (opensMatch || bot->isNew()) bot->meet(plan_.opponent);
        return bot;
    }

    static void noteRace(const Record& game, PerSide<Race>& races) {
        races[game.winner().value()].won = true;
        races[game.first].firedFirst = true;
        for (const Move& move : game.log) {
            if (move.next != move.side) ++races[move.side].turns;
            if (const auto* use = std::get_if<WeaponUse>(&move.order))
                races[move.side].weaponsUsed.push_back(use->weapon);
        }
    }

    const ArenaPlan& plan_;
    const ArenaRunning& running_;
    PerSide<Habits> memories_;
    Habits hidersMemory_;
    RunningBots bots_ = RunningBots::forManyGames(running_.startBot);
};

/// One level's running totals. All but the times are whole numbers, so that the order in which
/// the threads finish cannot change a result.
class Totals {
public:
    void addMatch(const std::vector<PerSide<Race>>& games, Side side) {
        std::int64_t shots = 0;
        for (const PerSide<Race>& game : games) {
            const Race& race = game[side];
            if (race.won) {
                ++standing_.wins;
                standing_.winsFromFirst += race.firedFirst ? 1 : 0;
                standing_.roundsToWin += race.turns;
            }
            for (const std::string& weapon : race.weaponsUsed) ++standing_.weaponUses[weapon];
            if (race.forfeit) ++standing_.forfeits;
            if (!standing_.firstForfeit) standing_.firstForfeit = race.forfeit;
            turns_ += race.turns;
            ++standing_.gamesByShots[race.shots];
            standing_.slowestMove = std::max(standing_.slowestMove, race.slowestMove);
            shots += race.shots;
            moves_ += race.moves;
            seconds_ += race.seconds;
        }
        ++matchesByGamesAndShots_[{std::ssize(games), shots}];
        games_ += std::ssize(games);
        shots_ += shots;
    }

    Standing standing() const {
        Standing standing = standing_;
        standing.meanShots = static_cast<double>(shots_) / static_cast<double>(games_);
        standing.margin = marginAround(standing.meanShots);
        standing.meanTurns = static_cast<double>(turns_) / static_cast<double>(games_);
        standing.secondsPerGame = seconds_ / static_cast<double>(games_);
        standing.secondsPerMove = seconds_ / static_cast<double>(moves_);
        int counted = 0;
        for (const auto& [length, count] : standing.gamesByShots) {
            if (counted < games_ - counted) standing.medianShots = length;
            counted += count;
        }
        return standing;
    }

private:
    /// Games of one match are not independent, so the spread is taken between matches.
    double marginAround(double mean) const {
        double matches = 0;
        double squares = 0;
        for (const auto& [size, count] : matchesByGamesAndShots_) {
            const double surplus =
                static_cast<double>(size.second) - mean * static_cast<double>(size.first);
            matches += count;
            squares += count * surplus * surplus;
        }
        if (matches < 2) return 0;
        constexpr double deviationsFor95Percent = 1.96;
        return deviationsFor95Percent * std::sqrt(squares * matches / (matches - 1)) /
               static_cast<double>(games_);
    }

    Standing standing_;
    std::map<std::pair<std::int64_t, std::int64_t>, int> matchesByGamesAndShots_;
    std::int64_t games_ = 0;
    std::int64_t shots_ = 0;
    std::int64_t turns_ = 0;
    std::int64_t moves_ = 0;
    double seconds_ = 0;
};

}  // namespace

PerSide<Standing> runArena(ArenaPlan plan, const ArenaRunning& running) {
    Rules mirrored = *plan.rules;
    mirrored.fleets.blue = mirrored.fleets.red;
    mirrored.charts.blue = mirrored.charts.red;
    mirrored.weapons.blue = mirrored.weapons.red;
    plan.rules = std::make_shared<const Rules>(mirrored);

    std::atomic<int> nextGame = 0;
    std::mutex mutex;
    PerSide<Totals> totals;
    int gamesDone = 0;
    const auto playMatches = [&] {
        ArenaLane lane(plan, running);
        while (true) {
            const int first = nextGame.fetch_add(plan.matchLength);
            if (first >= plan.games) return;
            std::vector<PerSide<Race>> games;
            for (int game = first; game < std::min(plan.games, first + plan.matchLength); ++game) {
                games.push_back(lane.play(game));
                const std::lock_guard lock(mutex);
                running.progress(++gamesDone);
            }
            const std::lock_guard lock(mutex);
            for (const Side side : bothSides) totals[side].addMatch(games, side);
        }
    };
    std::vector<std::future<void>> helpers(running.threads - 1);
    for (std::future<void>& helper : helpers) helper = std::async(std::launch::async, playMatches);
    playMatches();
    for (std::future<void>& helper : helpers) helper.get();
    return {totals.blue.standing(), totals.red.standing()};
}

}  // namespace battleship

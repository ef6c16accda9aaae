#include "engine/arena/arena.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <cstdint>
#include <future>
#include <mutex>
#include <utility>

#include "engine/rules/islands.hpp"
#include "engine/session/session.hpp"

namespace battleship {
namespace {

/// One level's part in one game.
struct Hunt {
    bool won = false;
    bool firedFirst = false;
    int shots = 0;
    int turns = 0;
    std::vector<std::string> weaponsUsed{};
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
        const SharedRules rules = withIslandsDrawn(plan_.rules, seed);
        const Fleet fleet = plan_.hider(*rules, hidersMemory_, game % plan_.matchLength,
                                        deriveSeed(seed, Stream::RedFleet));
        Record start;
        start.setup.rules = rules;
        start.setup.seed = seed;
        start.first = game % 2 == 0 ? Side::Blue : Side::Red;
        start.fleets = {fleet, fleet};
        PerSide<Hunt> hunts;
        PerSide<Thinker> thinkers;
        for (const Side side : bothSides) {
            start.setup.seats[side] = {plan_.levels[side], memories_[side]};
            thinkers[side] = timedThinker(start.setup, side, hunts[side]);
        }

        Session session(start, seatsOf(start, [&](Side side) { return thinkers[side]; }));
        session.run();
        hunts[session.record().winner().value()].won = true;
        hunts[start.first].firedFirst = true;
        for (const Move& move : session.record().log) {
            if (move.next != move.side) ++hunts[move.side].turns;
            if (const auto* use = std::get_if<WeaponUse>(&move.order))
                hunts[move.side].weaponsUsed.push_back(use->weapon);
        }
        for (const Side side : bothSides) {
            // The loser fires on alone, one shot at a time, its weapons lost with its ships.
            Observation seen = session.referee().seenBy(side);
            while (!seen.afloat().empty()) {
                seen.add(
                    answerAt(std::get<Fire>(*thinkers[side](seen, {})).cells.front(), fleet, seen));
                const bool goesOn =
                    rules->turn == TurnRule::AgainAfterHit && seen.shots().back().struck();
                if (!goesOn || seen.afloat().empty()) ++hunts[side].turns;
            }
            hunts[side].shots = static_cast<int>(seen.shots().size());
            memories_[side].remember({seen.rules().grid, fleet});
            if (side == Side::Blue) hidersMemory_.remember(encounterOf(seen, fleet));
        }
        return hunts;
    }

private:
    Thinker timedThinker(const Setup& setup, Side side, Hunt& hunt) const {
        const double began = running_.clock();
        Thinker thinker = thinkerFor(setup, side, plan_.opponent);
        // Studying the opponent is thinking too.
        hunt.seconds = running_.clock() - began;
        return [this, &hunt, thinker = std::move(thinker)](const Observation& seen,
                                                           const Allowance& allowance) {
            const double start = running_.clock();
            auto order = thinker(seen, allowance);
            const double seconds = running_.clock() - start;
            ++hunt.moves;
            hunt.seconds += seconds;
            hunt.slowestMove = std::max(hunt.slowestMove, seconds);
            return order;
        };
    }

    const ArenaPlan& plan_;
    const ArenaRunning& running_;
    PerSide<Habits> memories_;
    Habits hidersMemory_;
};

/// One level's running totals. All but the times are whole numbers, so that the order in which
/// the threads finish cannot change a result.
class Totals {
public:
    void addMatch(const std::vector<PerSide<Hunt>>& games, Side side) {
        std::int64_t shots = 0;
        for (const PerSide<Hunt>& game : games) {
            const Hunt& hunt = game[side];
            if (hunt.won) {
                ++standing_.wins;
                standing_.winsFromFirst += hunt.firedFirst ? 1 : 0;
                standing_.roundsToWin += hunt.turns;
            }
            for (const std::string& weapon : hunt.weaponsUsed) ++standing_.weaponUses[weapon];
            turns_ += hunt.turns;
            ++standing_.gamesByShots[hunt.shots];
            standing_.slowestMove = std::max(standing_.slowestMove, hunt.slowestMove);
            shots += hunt.shots;
            moves_ += hunt.moves;
            seconds_ += hunt.seconds;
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
        return 1.96 * std::sqrt(squares * matches / (matches - 1)) / static_cast<double>(games_);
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
        while (true) {
            const int first = nextGame.fetch_add(plan.matchLength);
            if (first >= plan.games) return;
            ArenaMatch match(plan, running);
            std::vector<PerSide<Hunt>> games;
            for (int game = first; game < std::min(plan.games, first + plan.matchLength); ++game) {
                games.push_back(match.play(game));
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

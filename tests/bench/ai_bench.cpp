#include <algorithm>
#include <chrono>
#include <cstdio>
#include <functional>

#include <fmt/format.h>

#include "engine/ai/admiral/admiral.hpp"
#include "engine/ai/admiral/own_placement.hpp"
#include "engine/ai/odds/odds.hpp"
#include "engine/analysis/forecast.hpp"
#include "engine/analysis/story.hpp"
#include "engine/arena/arena.hpp"
#include "engine/rules/islands.hpp"
#include "tests/support/habit_hiders.hpp"
#include "tests/support/matches.hpp"
#include "tests/support/random_rules.hpp"
#include "tests/support/shipped.hpp"

namespace battleship {
namespace {

constexpr Seed benchSeed = 9001;

double now() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch())
        .count();
}

void timeOdds() {
    Observation seen(shippedRules("classic"), Side::Red);
    for (const std::string_view position : {"empty board", "after one miss"}) {
        std::array<double, 9> seconds{};
        for (double& taken : seconds) {
            const double start = now();
            oddsOf(seen);
            taken = now() - start;
        }
        std::ranges::sort(seconds);
        fmt::print("Exact odds, {}: median {:.1f} ms\n", position,
                   seconds[seconds.size() / 2] * 1000);
        seen.add({cellAt("B1"), Outcome::Miss});
    }
}

void timeMoves() {
    const auto slowestUnder = [](const SharedRules& rules, int games) {
        const ArenaPlan plan{rules,
                             {shippedLevel("admiral"), shippedLevel("beginner")},
                             hiderNamed("uniform", rules).value(),
                             OpponentKind::Person,
                             games,
                             games,
                             benchSeed};
        return runArena(plan, {.clock = now}).blue.slowestMove * 1000;
    };
    for (const SharedRules& rules : shippedConfig().ruleSets)
        fmt::print("Slowest move in 60 games of {}: {:.0f} ms\n", rules->id,
                   slowestUnder(rules, 60));
    Random random(benchSeed);
    double slowest = 0;
    for (int trial = 0; trial < 100; ++trial)
        slowest = std::max(slowest, slowestUnder(randomPlayableRules(random), 2));
    fmt::print("Slowest move under 100 random rule sets: {:.0f} ms\n", slowest);
}

void huntKnowingTheMix() {
    constexpr int games = 10'000;
    const SharedRules rules = shippedRules("classic");
    const HidingStyle mix = hidingStyleOf(std::get<PlayTheOdds>(shippedLevel("admiral").strategy),
                                          *rules, Side::Red, {});
    const OpponentModel knowing{{{mix, false, 1}}};
    const PlayTheOdds likeliest{.exactWork = 200};
    Random random(benchSeed);
    double shots = 0;
    for (int game = 0; game < games; ++game) {
        const Fleet fleet = drawFleet(*rules, Side::Red, mix, random);
        for (Observation seen(rules, Side::Red); !seen.afloat().empty(); ++shots) {
            seen.add(answerAt(Admiral(likeliest, knowing, seen, 1).choose(seen.open(), random),
                              fleet, seen));
        }
    }
    fmt::print(
        "Likeliest cell against Admiral's first fleet, knowing the mix, {} games: {:.2f} shots\n",
        games, shots / games);
}

void huntUnlistedHabits() {
    const SharedRules rules = shippedRules("classic");
    Level unlearning = shippedLevel("admiral");
    std::get<PlayTheOdds>(unlearning.strategy).learns = false;
    for (const auto& [name, hider] : unlistedHiders(rules)) {
        const PerSide<Standing> result = runArena({rules,
                                                   {shippedLevel("admiral"), unlearning},
                                                   hider,
                                                   OpponentKind::Person,
                                                   360,
                                                   12,
                                                   benchSeed});
        fmt::print("30 matches of 12 against {}: {:.1f} shots, and {:.1f} without learning\n", name,
                   result.blue.meanShots, result.red.meanShots);
    }
}

/// One forecast from each match, so that the samples are independent.
void calibrate(const std::function<double(const Record&, Random&)>& forecastOf) {
    constexpr int matches = 2000;
    constexpr int bands = 10;
    const Config& config = shippedConfig();
    std::array<double, bands> forecast{};
    std::array<int, bands> won{};
    std::array<int, bands> made{};
    double squaredError = 0;
    Random random(benchSeed);
    for (int match = 0; match < matches; ++match) {
        // Half are between equals, or most forecasts would be near certain.
        const Level blue = random.pick(config.levels);
        const Level red = match % 2 == 0 ? blue : random.pick(config.levels);
        const SharedRules rules = random.pick(config.ruleSets);
        const Record record = playedOn(between(blue, red, rules, random.next()));
        const double chance = forecastOf(record, random);
        const int outcome = record.winner() == Side::Blue ? 1 : 0;
        const auto band = static_cast<std::size_t>(chance * bands);
        forecast[band] += chance;
        won[band] += outcome;
        ++made[band];
        squaredError += (chance - outcome) * (chance - outcome);
    }
    for (int band = 0; band < bands; ++band) {
        fmt::print("Forecast {:.0f}%: Blue won {:.0f}% of {}\n", 100 * forecast[band] / made[band],
                   100.0 * won[band] / made[band], made[band]);
    }
    fmt::print("Brier score over {} matches: {:.3f}\n", matches, squaredError / matches);
}

void calibrateForecasts() {
    calibrate([](const Record& record, Random& random) {
        return blueWinChance(record, random.below(static_cast<int>(record.turns())));
    });
}

void calibrateTieOdds() {
    double slowest = 0;
    calibrate([&](const Record& record, Random& /*random*/) {
        Setup setup = record.setup;
        setup.rules = withIslandsUndrawn(setup.rules);
        const double began = now();
        const double chance = blueWinChanceBefore(setup);
        slowest = std::max(slowest, now() - began);
        return chance;
    });
    fmt::print("The slowest took {:.1f} s\n", slowest);
}

bool isOneHitFromSinking(const Record& record, std::size_t turn, const beat::NearSinking& claim) {
    const Side side = record.log[turn].side;
    const CellSet hits = record.refereeAfter(turn + 1).seenBy(side).hits();
    return std::ranges::any_of(record.fleets[opponent(side)], [&](const Ship& ship) {
        return ship.berth.length > 1 && (ship.berth.cells() - hits).size() == 1 &&
               (!claim.ship || claim.ship->id == ship.id);
    });
}

/// How much there is to tell of a match, and how often the one guess in it is right.
void countHeadlines() {
    constexpr int matches = 300;
    const Config& config = shippedConfig();
    double turns = 0;
    double headlines = 0;
    double highlights = 0;
    double swings = 0;
    int guesses = 0;
    int rightGuesses = 0;
    Random random(benchSeed);
    for (int match = 0; match < matches; ++match) {
        const Level blue = random.pick(config.levels);
        const Level red = random.pick(config.levels);
        const SharedRules rules = random.pick(config.ruleSets);
        const Record record = playedOn(between(blue, red, rules, random.next()));
        Story story;
        for (std::size_t turn = 0; turn < record.turns(); ++turn, ++turns) {
            if (story.needsReading(record, turn)) story.add(turn, readingOf(record, turn));
            const auto beat = story.beatAt(record, turn);
            if (!beat) continue;
            ++headlines;
            swings += std::holds_alternative<beat::Swing>(*beat) ? 1 : 0;
            if (const auto* claim = std::get_if<beat::NearSinking>(&*beat)) {
                ++guesses;
                rightGuesses += isOneHitFromSinking(record, turn, *claim) ? 1 : 0;
            }
        }
        highlights += static_cast<double>(story.highlights(record).size());
    }
    fmt::print(
        "A match has {:.0f} moves, {:.1f} headlines, {:.1f} highlights and {:.1f} turning points\n",
        turns / matches, headlines / matches, highlights / matches, swings / matches);
    fmt::print("One hit from sinking: true {} times of {}\n", rightGuesses, guesses);
}

}  // namespace
}  // namespace battleship

/// Runs the parts named as arguments, or else all of them.
int main(int argc, char** argv) {
    using namespace battleship;
    try {
        for (const auto& [name, part] : {std::pair{"odds", &timeOdds},
                                         {"moves", &timeMoves},
                                         {"hiding", &huntKnowingTheMix},
                                         {"habits", &huntUnlistedHabits},
                                         {"forecasts", &calibrateForecasts},
                                         {"ties", &calibrateTieOdds},
                                         {"story", &countHeadlines}}) {
            if (argc == 1 || std::count(argv + 1, argv + argc, std::string_view(name)) > 0) part();
        }
    } catch (const std::exception& failure) {
        std::fputs(failure.what(), stderr);
        return 1;
    }
}

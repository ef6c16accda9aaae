// Plays every pairing of the quick levels under every rule set, a million matches in all, and
// checks each move against the fleets without the referee's help.

#include "tests/support/matches.hpp"

#include <algorithm>
#include <cstdio>
#include <stdexcept>

#include <fmt/format.h>

#include "engine/match/move.hpp"
#include "engine/rules/placement.hpp"
#include "engine/session/record.hpp"
#include "tests/support/resident_memory.hpp"
#include "tests/support/shipped.hpp"

namespace battleship {
namespace {

constexpr int matchesToPlay = 1'000'000;

void insist(bool holds, const Setup& setup, std::string_view what) {
    if (holds) return;
    throw std::runtime_error(fmt::format("{} under {}, {} against {}, seed {}", what,
                                         setup.rules->id, setup.seats.blue.computer->id,
                                         setup.seats.red.computer->id, setup.seed));
}

/// Returns the shots fired. No cell is shelled twice, so a match cannot go on for ever.
int playChecked(const Setup& setup) {
    const Record record = playedOn(Record::of(setup));
    const PerSide<Fleet>& fleets = record.fleets;
    for (const Side side : bothSides)
        insist(checkFleet(*record.setup.rules, side, fleets[side]).has_value(), setup,
               "an illegal fleet");

    PerSide<CellSet> fired;
    for (const Move& move : record.log) {
        const Side side = move.side;
        insist(!move.answer.shots.empty() || move.answer.echo, setup, "an unanswered move");
        for (const Shot& shot : move.answer.shots) {
            insist(setup.rules->grid.contains(shot.cell) && !fired[side].contains(shot.cell) &&
                       !record.setup.rules->landOf(opponent(side)).contains(shot.cell),
                   setup, "an illegal shot");
            fired[side].insert(shot.cell);
            const Fleet& target = fleets[opponent(side)];
            const bool onAShip = std::ranges::any_of(
                target, [&](const Ship& ship) { return ship.berth.covers(shot.cell); });
            insist(shot.struck() == onAShip, setup, "a wrong answer");
        }
    }
    insist(record.winner() &&
               record.refereeAfter(record.turns()).seenBy(*record.winner()).afloat().empty(),
           setup, "no true winner");
    return fired.blue.size() + fired.red.size();
}

std::vector<Setup> everyQuickPairing() {
    std::vector<Level> levels = shippedConfig().levels;
    std::erase_if(levels, [](const Level& level) {
        return std::holds_alternative<PlayTheOdds>(level.strategy);
    });
    std::vector<Setup> pairings;
    for (const SharedRules& rules : shippedConfig().ruleSets) {
        for (const Level& blue : levels) {
            for (const Level& red : levels) pairings.push_back({rules, {{blue}, {red}}});
        }
    }
    return pairings;
}

void playThemAll() {
    const std::vector<Setup> pairings = everyQuickPairing();
    long long shots = 0;
    for (int match = 1; match <= matchesToPlay; ++match) {
        Setup setup = pairings[match % pairings.size()];
        setup.seed = match;
        shots += playChecked(setup);
        if (match % (matchesToPlay / 10) != 0) continue;
        fmt::print("{} matches, {} shots, {:.2f} MiB resident\n", match, shots,
                   residentMebibytes("self"));
        std::fflush(stdout);
    }
}

}  // namespace
}  // namespace battleship

int main() {
    try {
        battleship::playThemAll();
    } catch (const std::exception& failure) {
        std::fputs(failure.what(), stderr);
        return 1;
    }
}

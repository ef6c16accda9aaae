// Plays a million matches between the quick levels, under each shipped rule set with weapons and
// islands added, or given `plain`, as it is. Every move is checked without the referee's help.

#include "tests/support/matches.hpp"

#include <cstdio>
#include <stdexcept>

#include <fmt/format.h>

#include "tests/stress/second_referee.hpp"
#include "tests/support/resident_memory.hpp"
#include "tests/support/shipped.hpp"

namespace battleship {
namespace {

constexpr int matchesToPlay = 1'000'000;

/// Task Force's islands, supply and weapons, which are dealt round whatever ships there are.
SharedRules armed(const SharedRules& plain) {
    const Rules& taskForce = *shippedRules("task-force");
    if (plain->hasWeapons()) return plain;
    Rules rules = *plain;
    rules.id += " with weapons";
    rules.charts = taskForce.charts;
    rules.supply = taskForce.supply;
    rules.weapons = taskForce.weapons;
    for (const Side side : bothSides) {
        std::size_t ship = 0;
        for (Weapon& weapon : rules.weapons[side]) weapon.ship = rules.fleets[side].at(ship++).id;
    }
    return shared(rules);
}

std::vector<Setup> everyQuickPairing(const std::vector<SharedRules>& ruleSets) {
    std::vector<Level> levels = shippedConfig().levels;
    std::erase_if(levels, [](const Level& level) {
        return std::holds_alternative<PlayTheOdds>(level.strategy);
    });
    std::vector<Setup> pairings;
    for (const SharedRules& rules : ruleSets) {
        for (const Level& blue : levels) {
            for (const Level& red : levels) pairings.push_back({rules, {{blue}, {red}}});
        }
    }
    return pairings;
}

void playThemAll(const std::vector<SharedRules>& ruleSets) {
    const std::vector<Setup> pairings = everyQuickPairing(ruleSets);
    long long shots = 0;
    long long weapons = 0;
    for (int match = 1; match <= matchesToPlay; ++match) {
        Setup setup = pairings[match % pairings.size()];
        setup.seed = match;
        const Record record = playedOn(Record::of(setup));
        SecondReferee(record).checkEveryMove();
        for (const Move& move : record.log) {
            shots += std::ssize(move.answer.shots);
            weapons += std::holds_alternative<WeaponUse>(move.order) ? 1 : 0;
        }
        if (match % (matchesToPlay / 10) != 0) continue;
        fmt::print("{} matches, {} shots, {} weapons used, {:.2f} MiB resident\n", match, shots,
                   weapons, residentMebibytes("self"));
        std::fflush(stdout);
    }
}

}  // namespace
}  // namespace battleship

int main(int count, char** arguments) {
    using namespace battleship;
    try {
        std::vector<SharedRules> ruleSets = shippedConfig().ruleSets;
        if (count < 2 || std::string_view(arguments[1]) != "plain")
            std::ranges::transform(ruleSets, ruleSets.begin(), armed);
        playThemAll(ruleSets);
    } catch (const std::exception& failure) {
        std::fputs(failure.what(), stderr);
        return 1;
    }
}

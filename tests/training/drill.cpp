#include "tests/training/drill.hpp"

#include <cmath>

#include "engine/match/answering.hpp"
#include "engine/rules/random_fleet.hpp"

namespace battleship {
namespace {

/// The hunter loses ships about as it would in a real match.
int salvoInTurn(int turn) {
    constexpr std::array sizes{5, 5, 5, 4, 4, 3, 3, 2, 2, 2, 2, 1};
    return sizes[std::min<std::size_t>(turn, sizes.size() - 1)];
}

/// How often the likeliest-cell shooter would have won a race of sudden death by then, roughly.
double percentLostAt(double shots) {
    return 100 / (1 + std::exp((29 - shots) / 5.2));
}

}  // namespace

DrillResult drill(const SharedRules& rules, const Aim& aim, Seed seed) {
    Random random(seed);
    const Fleet fleet = randomFleet(*rules, Side::Red, random);
    const bool isSalvo = rules->turn == TurnRule::Salvo;
    DrillResult result{0, Luck(fleet)};
    Observation seen(rules, Side::Red);
    for (int turn = 0; !seen.afloat().empty(); ++turn) {
        const int shots = isSalvo ? salvoInTurn(turn) : 1;
        result.cost += isSalvo ? shots * static_cast<double>(seen.afloat().size()) : 1;
        const std::vector<Cell> cells = aim(seen, shots, random);
        for (const Cell cell : cells) result.luck.note(seen, cell);
        for (const Cell cell : cells) seen.add(answerAt(cell, fleet, seen));
    }
    if (rules->sinksAfter == SinksAfter::OneHit) result.cost = percentLostAt(result.cost);
    return result;
}

}  // namespace battleship

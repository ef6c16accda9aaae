#include "engine/ai/admiral/doctrine.hpp"

#include <algorithm>

#include "engine/ai/admiral/trained_doctrines.hpp"

namespace battleship {
namespace {

/// It leans on few traits, and so suits any grid, fleet and weapons.
constexpr Doctrine general = [] {
    Doctrine doctrine;
    for (const auto& [trait, worth] : {std::pair{Trait::Smallness, 8.8},
                                       {Trait::InCover, 0.1},
                                       {Trait::Fresh2InCover, 0.8},
                                       {Trait::DeadEnds, 0.02},
                                       {Trait::LateLattice, 0.06},
                                       {Trait::Crowding, -0.45}})
        doctrine.worths[static_cast<std::size_t>(trait)].always = worth;
    return doctrine;
}();

}  // namespace

Stage::Stage(const Observation& seen, int shotsInTurn) {
    const Rules& rules = seen.rules();
    const auto spread = [](std::size_t left, std::size_t whole) {
        return 1 - 2.0 * static_cast<double>(left - 1) /
                       static_cast<double>(std::max<std::size_t>(1, whole - 1));
    };
    sunk = spread(seen.afloat().size(), rules.fleets[seen.target()].size());
    pace = rules.turn == TurnRule::Salvo
               ? spread(shotsInTurn, rules.fleets[opponent(seen.target())].size())
               : 4.0 * static_cast<double>(seen.shots().size()) / rules.grid.area() - 1;
}

const Doctrine& Doctrine::forRules(const Rules& rules, Side target, OpponentKind kind) {
    if (rules.turn == TurnRule::Salvo) return salvoDoctrine;
    if (rules.hasWeapons() || rules.grid != Grid{10, 10}) return general;

    std::vector<int> lengths;
    for (const ShipClass& ship : rules.fleets[target]) lengths.push_back(ship.length);
    std::ranges::sort(lengths);
    const bool sinksAtOnce = rules.sinksAfter == SinksAfter::OneHit;
    if (!rules.shipsMayTouch)
        return lengths.front() == 1 && !sinksAtOnce ? seaBattleDoctrine : general;
    // The last two lean on fleets being uniform, which people's are not.
    if (lengths != std::vector{2, 3, 3, 4, 5} || kind != OpponentKind::Computer) return general;
    return sinksAtOnce ? suddenDeathDoctrine : classicDoctrine;
}

std::array<double, traitCount> Doctrine::worthsAt(const Stage& stage) const {
    std::array<double, traitCount> now{};
    std::ranges::transform(worths, now.begin(), [&](const Worth& worth) {
        return worth.always + worth.bySunk * stage.sunk + worth.byPace * stage.pace;
    });
    return now;
}

}  // namespace battleship

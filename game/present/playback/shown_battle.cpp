#include "game/present/playback/shown_battle.hpp"

#include <algorithm>
#include <utility>

#include "engine/rules/deduction.hpp"
#include "game/media/geometry.hpp"

namespace battleship {
namespace {

Fleet wrecksIn(const ShownOcean& ocean) {
    if (ocean.fleet.empty()) return knownWrecks(ocean.seen);
    Fleet wrecks;
    for (const Shot& shot : ocean.seen.shots()) {
        for (const Ship& ship : ocean.fleet) {
            if (shot.sunk && ship.berth.covers(shot.cell)) wrecks.push_back(ship);
        }
    }
    return wrecks;
}

}  // namespace

void ShownOcean::land(const Shot& shot) {
    seen.add(shot);
    latest.push_back(shot.cell);
    wrecks = wrecksIn(*this);
}

void ShownOcean::show(Fleet ships) {
    fleet = std::move(ships);
    wrecks = wrecksIn(*this);
}

const Ship* ShownOcean::wreckAt(Cell cell) const {
    const auto wreck =
        std::ranges::find_if(wrecks, [&](const Ship& ship) { return ship.berth.covers(cell); });
    return wreck == wrecks.end() ? nullptr : &*wreck;
}

ShownBattle::ShownBattle(const Record& record, std::size_t turnCount)
    : oceans{{{record.setup.rules, Side::Blue}}, {{record.setup.rules, Side::Red}}} {
    const Referee referee = record.refereeAfter(turnCount);
    turn = referee.phase() == Phase::Deployment ? record.first : referee.turn();
    if (referee.ending()) winner = referee.ending()->winner;
    for (const Move& move : std::span(record.log).first(turnCount)) {
        log.push_back({move.side, move.answer});
        if (const auto* use = std::get_if<WeaponUse>(&move.order)) log.back().weapon = *use;
        std::vector<Cell>& latest = oceans[opponent(move.side)].latest;
        latest.clear();
        for (const Shot& shot : move.answer.shots) latest.push_back(shot.cell);
    }
    for (const Side side : bothSides) {
        oceans[side].seen = referee.seenBy(opponent(side));
        oceans[side].show({});
        supply[side] = referee.supplyOf(side);
    }
}

void ShownBattle::showFleets(const PerSide<Fleet>& fleets) {
    for (const Side side : bothSides) {
        if (oceans[side].fleet != fleets[side]) oceans[side].show(fleets[side]);
    }
}

float ShownBattle::tension() const {
    float worstLosses = 0;
    for (const Side side : bothSides) {
        const Observation& seen = oceans[side].seen;
        worstLosses = std::max(worstLosses, 1 - toFloat(seen.afloat().size()) /
                                                    toFloat(seen.rules().fleets[side].size()));
    }
    return progress(worstLosses, 0.4F, 0.8F);
}

}  // namespace battleship

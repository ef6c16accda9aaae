#include "engine/match/answering.hpp"

#include "engine/rules/placement.hpp"

namespace battleship {
namespace {

/// Adds a hit to `hits`.
Shot strike(Cell cell, const Fleet& fleet, const Observation& seen, CellSet& hits) {
    const auto ship =
        std::ranges::find_if(fleet, [&](const Ship& each) { return each.berth.covers(cell); });
    if (ship == fleet.end() || hits.contains(cell)) return {cell, Outcome::Miss};

    const Rules& rules = seen.rules();
    const bool oneHitSinks = rules.sinksAfter == SinksAfter::OneHit;
    if (oneHitSinks && hits.overlaps(ship->berth.cells())) return {cell, Outcome::Miss};
    hits.insert(cell);
    if (!oneHitSinks && !hits.includes(ship->berth.cells())) return {cell, Outcome::Hit};

    Shot sinking{cell, Outcome::Sunk, rules.classOf(seen.target(), ship->id)};
    if (rules.showsWrecks) sinking.wreck = ship->berth;
    return sinking;
}

}  // namespace

Shot answerAt(Cell cell, const Fleet& fleet, const Observation& seen) {
    CellSet hits = seen.hits();
    return strike(cell, fleet, seen, hits);
}

Answer answerTo(const Order& order, const Fleet& fleet, const Observation& seen) {
    Answer answer;
    const auto* fire = std::get_if<Fire>(&order);
    if (fire == nullptr) return answer;
    CellSet hits = seen.hits();
    std::size_t afloat = seen.afloat().size();
    for (const Cell cell : fire->cells) {
        answer.shots.push_back(strike(cell, fleet, seen, hits));
        if (answer.shots.back().sunk) --afloat;
        if (afloat == 0) break;
    }
    return answer;
}

Ruling audit(const SharedRules& rules, const Log& log, Side owner, const Fleet& fleet) {
    if (Ruling legal = checkFleet(*rules, owner, fleet); !legal) return legal;
    Observation seen(rules, owner);
    for (const Move& move : log) {
        if (move.side == owner) continue;
        for (const Shot& shot : move.answer.shots) {
            if (answerAt(shot.cell, fleet, seen) != shot)
                return tl::unexpected(Refusal{.reason = Refusal::Reason::WrongAnswer,
                                              .cell = shot.cell,
                                              .move = move.number});
            seen.add(shot);
        }
    }
    return {};
}

}  // namespace battleship

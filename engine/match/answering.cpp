#include "engine/match/answering.hpp"

#include <variant>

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

Echo echoFrom(const CellSet& cells, const Fleet& fleet, const Observation& seen) {
    // A ship with an open cell is afloat, unless one hit was enough to sink her.
    const bool oneHitSinks = seen.rules().sinksAfter == SinksAfter::OneHit;
    for (const Ship& ship : fleet) {
        const CellSet hull = ship.berth.cells();
        if (hull.overlaps(cells) && !(oneHitSinks && hull.overlaps(seen.hits())))
            return Echo::Contact;
    }
    return Echo::Clear;
}

Attack attackBy(const Fire& fire, const Observation& /*seen*/) {
    return {fire.cells};
}

Attack attackBy(const Surrender& /*surrender*/, const Observation& /*seen*/) {
    return {};
}

Attack attackBy(const WeaponUse& use, const Observation& seen) {
    const Weapon::Kind kind = seen.weaponOf(use).kind;
    return {seen.targetsOf(use), kind == Weapon::Kind::Torpedo, kind == Weapon::Kind::Scan};
}

}  // namespace

Attack attackOf(const Order& order, const Observation& seen) {
    return std::visit([&](const auto& kind) { return attackBy(kind, seen); }, order);
}

void learn(Observation& seen, const Order& order, const Answer& answer) {
    if (answer.echo) seen.addScan(CellSet::of(attackOf(order, seen).cells), *answer.echo);
    for (const Shot& shot : answer.shots) seen.add(shot);
}

bool keepsTurn(const Answer& answer, const Rules& rules) {
    return answer.echo || (rules.turn == TurnRule::AgainAfterHit && answer.hits() > 0);
}

Shot answerAt(Cell cell, const Fleet& fleet, const Observation& seen) {
    CellSet hits = seen.hits();
    return strike(cell, fleet, seen, hits);
}

Answer answerTo(const Order& order, const Fleet& fleet, const Observation& seen) {
    const Attack attack = attackOf(order, seen);
    if (attack.isScan) return {.echo = echoFrom(CellSet::of(attack.cells), fleet, seen)};
    Answer answer;
    CellSet hits = seen.hits();
    std::size_t afloat = seen.afloat().size();
    for (const Cell cell : attack.cells) {
        answer.shots.push_back(strike(cell, fleet, seen, hits));
        if (answer.shots.back().sunk) --afloat;
        if (afloat == 0 || (attack.stopsAtHit && answer.shots.back().struck())) break;
    }
    return answer;
}

Ruling audit(const SharedRules& rules, const Log& log, Side owner, const Fleet& fleet) {
    if (Ruling legal = checkFleet(*rules, owner, fleet); !legal) return legal;
    Observation seen(rules, owner);
    if (seen.answerCount() > 0) {
        if (Ruling reported = audit(seen, fleet); !reported) return reported;
    }
    for (const Move& move : log) {
        if (move.side == owner) continue;
        if (const Answer truth = answerTo(move.order, fleet, seen); truth != move.answer) {
            const auto lie = std::ranges::mismatch(move.answer.shots, truth.shots).in1;
            Cell cell = lie == move.answer.shots.end() ? Cell{} : lie->cell;
            if (truth.echo) cell = std::get<WeaponUse>(move.order).at;
            return tl::unexpected(
                Refusal{.reason = Refusal::Reason::WrongAnswer, .cell = cell, .move = move.number});
        }
        learn(seen, move.order, move.answer);
    }
    return {};
}

Ruling audit(const Observation& seen, const Fleet& fleet) {
    Observation replayed = Observation::blank(seen.rules(), seen.target());
    auto scan = seen.scans().begin();
    for (std::size_t place = 0; place <= seen.shots().size(); ++place) {
        for (; scan != seen.scans().end() && scan->shotsBefore == place; ++scan) {
            if (echoFrom(scan->cells, fleet, replayed) != scan->echo)
                return refused(Refusal::Reason::WrongAnswer, scan->cells.first());
        }
        if (place == seen.shots().size()) break;
        const Shot& shot = seen.shots()[place];
        if (answerAt(shot.cell, fleet, replayed) != shot)
            return refused(Refusal::Reason::WrongAnswer, shot.cell);
        replayed.add(shot);
    }
    return {};
}

}  // namespace battleship

#include "engine/session/record.hpp"

#include "engine/ai/shooter.hpp"
#include "engine/rules/islands.hpp"
#include "engine/rules/random_fleet.hpp"
#include "engine/rules/scouting.hpp"

namespace battleship {
namespace {

/// There can be a report only on a fleet that has been placed.
void sendScouts(Record& record) {
    Setup& setup = record.setup;
    Rules rules = *setup.rules;
    const Seed seed = setup.fleetSeed(Side::Red);
    record.fleets.red = placeFleet(setup.seats.red.computer.value(), rules, Side::Red,
                                   setup.seats.red.habits, seed);
    rules.scenario.report =
        scout(rules, record.fleets.red, Random(deriveSeed(seed, Stream::Scouting)));
    setup.rules = std::make_shared<const Rules>(rules);
}

}  // namespace

Side firstToFire(const Rules& rules, Seed seed) {
    const bool blueOpens = rules.first == FirstMove::CoinToss
                               ? Random(deriveSeed(seed, Stream::CoinToss)).coinToss()
                               : rules.first == FirstMove::Blue;
    return blueOpens ? Side::Blue : Side::Red;
}

Record Record::of(const Setup& setup) {
    Record record{setup, firstToFire(*setup.rules, setup.seed)};
    record.setup.rules = withIslandsDrawn(setup.rules, setup.seed);
    if (setup.rules->scenario.scouting != Scouting{}) sendScouts(record);
    // A fleet that nobody fires at needs no thought.
    if (setup.rules->scenario.unopposed) {
        Random random(setup.fleetSeed(Side::Blue));
        record.fleets.blue = randomFleet(*record.setup.rules, Side::Blue, random);
    }
    return record;
}

std::optional<Side> Record::winner() const {
    if (proof) return proof->winnerGiven(ending());
    return ending() ? std::optional(ending()->winner) : std::nullopt;
}

bool Record::hasDeployed(Side side) const {
    return !fleets[side].empty() || !log.empty() || (proof && proof->sides[side].commitment);
}

const Fleet& Record::claimedFleet(Side side) const {
    return proof && fleets[side].empty() ? proof->sides[side].falseFleet : fleets[side];
}

void Record::examineProof() {
    if (!proof || !isOver()) return;
    for (const Side side : bothSides)
        proof->findings[side] = examine(*proof, setup.rules, log, side, claimedFleet(side));
}

Setup Record::rematch() const {
    Setup next = setup.rematch();
    if (winner() && !setup.seats.blue.computer && !setup.seats.red.computer)
        ++next.seats[*winner()].wins;
    return next;
}

bool Record::endsInSurrender() const {
    return ending() && ending()->cause == Ending::Cause::Surrender;
}

Referee Record::refereeAfter(std::size_t turnCount) const {
    Referee referee(setup.rules, first);
    for (const Side side : bothSides) {
        if (hasDeployed(side)) referee.noteDeployed(side);
    }
    for (const Move& move : std::span(log).first(turnCount == turns() ? log.size() : turnCount))
        referee.apply(move.side, move.order, move.answer).value();
    return referee;
}

std::optional<Encounter> Record::encounterWith(Side side) const {
    if (!winner()) return std::nullopt;
    return encounterOf(refereeNow().seenBy(side), fleets[side]);
}

}  // namespace battleship

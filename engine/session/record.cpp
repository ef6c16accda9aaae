#include "engine/session/record.hpp"

#include "engine/rules/islands.hpp"

namespace battleship {

Record Record::of(const Setup& setup) {
    const FirstMove rule = setup.rules->first;
    const bool blueOpens = rule == FirstMove::CoinToss
                               ? Random(deriveSeed(setup.seed, Stream::CoinToss)).coinToss()
                               : rule == FirstMove::Blue;
    Record record{setup, blueOpens ? Side::Blue : Side::Red};
    record.setup.rules = withIslandsDrawn(setup.rules, setup.seed);
    return record;
}

std::optional<Side> Record::winner() const {
    return ending() ? std::optional(ending()->winner) : std::nullopt;
}

bool Record::endsInSurrender() const {
    return ending() && ending()->cause == Ending::Cause::Surrender;
}

Referee Record::refereeAfter(std::size_t turnCount) const {
    Referee referee(setup.rules, first);
    for (const Side side : bothSides) {
        if (!fleets[side].empty() || !log.empty()) referee.noteDeployed(side);
    }
    for (const Move& move : std::span(log).first(turnCount == turns() ? log.size() : turnCount))
        referee.apply(move.side, move.order, move.answer).value();
    return referee;
}

std::optional<Encounter> Record::encounterWith(Side side) const {
    if (!winner()) return std::nullopt;
    return encounterOf(refereeAfter(turns()).seenBy(side), fleets[side]);
}

}  // namespace battleship

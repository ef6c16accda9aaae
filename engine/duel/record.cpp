#include "engine/duel/record.hpp"

#include <stdexcept>

namespace battleship {
namespace {

void insistOn(const std::optional<Refusal>& refusal) {
    if (refusal) throw std::logic_error("a record could not be played: " + describe(*refusal));
}

}  // namespace

std::optional<Side> Record::winner() const {
    if (surrendered) return opponent(*surrendered);
    if (turns.empty() || turns.back().next) return std::nullopt;
    return turns.back().shooter;
}

Match Record::matchAfter(std::size_t turnCount, const PerSide<Fleet>& standIns) const {
    Match match(setup.rules, first);
    for (const Side side : bothSides) {
        if (!standIns[side].empty()) insistOn(match.deploy(side, standIns[side]));
    }
    for (std::size_t turn = 0; turn < turnCount; ++turn) {
        const auto report = match.fire(turns[turn].shooter, turns[turn].aimed);
        if (!report) insistOn(report.error());
    }
    if (surrendered && turnCount == turns.size()) insistOn(match.surrender(*surrendered));
    return match;
}

std::optional<Encounter> Record::encounterWith(Side side) const {
    if (!winner()) return std::nullopt;
    return encounterOf(matchAfter(turns.size()).seenBy(side), fleets[side]);
}

}  // namespace battleship

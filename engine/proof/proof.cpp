#include "engine/proof/proof.hpp"

#include <algorithm>

#include "engine/match/answering.hpp"
#include "engine/rules/placement.hpp"

namespace battleship {
namespace {

Finding::Kind kindOfLie(const Answer& said, const Answer& truth) {
    using Kind = Finding::Kind;
    if (truth.echo) return Kind::FalseScan;
    // Two well-formed answers cannot part in length before they part in a shot.
    const auto [claim, fact] = std::ranges::mismatch(said.shots, truth.shots);
    if (!claim->struck()) return Kind::HiddenHit;
    if (!fact->struck()) return Kind::FalseHit;
    return claim->sunk ? Kind::FalseSinking : Kind::WithheldSinking;
}

Finding falseAnswerIn(const Log& log, const Refusal& lie, Observation seen, const Fleet& fleet) {
    for (const Move& move : std::span(log).first(lie.move - 1)) {
        if (move.side != seen.target()) learn(seen, move.order, move.answer);
    }
    const Move& move = log[lie.move - 1];
    return {kindOfLie(move.answer, answerTo(move.order, fleet, seen)), lie.move, lie.cell};
}

}  // namespace

std::optional<Seed> Proof::seed() const {
    for (const Side side : bothSides) {
        const Testimony& said = sides[side];
        if (!said.draw || said.pledge != pledgeTo(match, side, *said.draw)) return std::nullopt;
    }
    return seedOfDraws(match, {*sides.blue.draw, *sides.red.draw});
}

std::optional<Side> Proof::winnerGiven(std::optional<Ending> ending) const {
    for (const Side side : bothSides) {
        const bool beatOther =
            findings[opponent(side)].isLie() || (ending && ending->winner == side);
        if (beatOther && findings[side].isHonest()) return side;
    }
    return std::nullopt;
}

Finding examine(const Proof& proof, const SharedRules& rules, Log log, Side side,
                const Fleet& revealed) {
    using Kind = Finding::Kind;
    const Testimony& said = proof.sides[side];
    const std::optional<Move>& impossible = proof.impossibleMove;
    const bool gaveImpossible = impossible && impossible->side != side;
    if (!said.salt)
        return gaveImpossible ? Finding{Kind::ImpossibleAnswer, impossible->number} : Finding{};
    if (said.commitment != commitmentTo(proof.match, *rules, side, revealed, *said.salt))
        return {Kind::MovedShip};
    if (const Ruling legal = checkFleet(*rules, side, revealed); !legal)
        return {.kind = Kind::IllegalFleet, .refusal = legal.error()};
    if (gaveImpossible) log.push_back(*impossible);
    const Ruling truthful = audit(rules, log, side, revealed);
    return truthful ? Finding{Kind::Honest}
                    : falseAnswerIn(log, truthful.error(), {rules, side}, revealed);
}

}  // namespace battleship

#include "engine/correspondence/statement.hpp"

namespace battleship {
namespace {

void addPartIn(const Move& move, Side side, std::vector<Statement>& said, bool inTurn) {
    if (move.side == side) {
        said.emplace_back(statement::Ordered{move.number, move.order});
    } else if (inTurn) {
        said.emplace_back(statement::Answered{move.number, move.answer});
    }
}

}  // namespace

std::vector<Statement> statementsBy(Side side, const Record& record) {
    const Proof& proof = record.proof.value();
    const Testimony& own = proof.sides[side];
    std::vector<Statement> said;
    if (own.pledge) said.emplace_back(statement::Pledge{*own.pledge});
    if (own.draw && proof.sides[opponent(side)].pledge)
        said.emplace_back(statement::Draw{*own.draw});
    if (own.commitment) said.emplace_back(statement::Commit{*own.commitment});

    std::optional<Side> turn = record.first;
    for (const Move& move : record.log) {
        addPartIn(move, side, said, move.side == turn);
        turn = move.next;
    }
    if (proof.impossibleMove) addPartIn(*proof.impossibleMove, side, said, true);
    if (record.unanswered && turn == side)
        said.emplace_back(
            statement::Ordered{static_cast<int>(record.log.size()) + 1, *record.unanswered});

    if (record.isOver() && own.salt)
        said.emplace_back(statement::Reveal{record.claimedFleet(side), *own.salt});
    if (record.sitting && record.sitting->wantsRematch[side])
        said.emplace_back(statement::Rematch{});
    return said;
}

}  // namespace battleship

#pragma once

#include "engine/ai/level.hpp"
#include "engine/session/record.hpp"
#include "engine/session/seats/person_seat.hpp"
#include "engine/session/session.hpp"
#include "tests/support/boards.hpp"

namespace battleship {

inline Record between(const Level& blue, const Level& red, const SharedRules& rules, Seed seed) {
    return Record::of({rules, {{blue}, {red}}, seed});
}

/// Has the computers play on until the record holds that many turns, or to the end.
inline Record playedOn(const Record& record, std::size_t turns = 1000) {
    Session session(record);
    while (session.record().turns() < turns && !session.record().ending()) session.step().value();
    return session.record();
}

/// Two people with the same fleet, and Blue to fire.
inline Session battleOn(const Board& board, const SharedRules& rules) {
    return Session({{rules}, Side::Blue, {fleetOn(board, *rules), fleetOn(board, *rules)}});
}

/// Has the person whose turn it is fire these cells, and gives the last move.
inline Move fire(Session& session, const std::vector<Cell>& cells) {
    for (const Cell cell : cells) {
        PersonSeat& seat = *session.person(session.referee().turn());
        if (!seat.aim(cell, session.referee())) throw std::invalid_argument(cellName(cell));
        if (seat.leftToAim(session.referee()) > 0) continue;
        seat.fire();
        session.step().value();
    }
    return session.record().log.back();
}

inline Move fire(Session& session, const std::string& cells) {
    return fire(session, cellsAt(cells));
}

/// Has the person whose turn it is use a weapon.
inline Move use(Session& session, const std::string& weapon, const std::string& cell,
                Direction direction = Direction::Right) {
    const Referee& referee = session.referee();
    const Ruling legal =
        session.person(referee.turn())->use({weapon, cellAt(cell), direction}, referee);
    if (!legal) throw std::invalid_argument(describe(legal.error()).english());
    session.step().value();
    return session.record().log.back();
}

inline std::vector<Cell> firstOpenCells(const Referee& referee) {
    std::vector<Cell> cells = referee.seenBy(referee.turn()).open().cells();
    cells.resize(referee.shotsDue());
    return cells;
}

}  // namespace battleship

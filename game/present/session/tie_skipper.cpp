#include "game/present/session/tie_skipper.hpp"

#include "engine/session/session.hpp"

namespace battleship {

void TieSkipper::update(LiveTournament& tournament, Worker& worker) {
    if (isReady(coming_)) tournament.keep(tie_, coming_.get());
    if (coming_.valid() || tournament.bracket().winnerOf(tie_)) return;
    coming_ = worker.submit(
        [game = tournament.takeUpGame(tie_), bots = bots_, wanted = std::weak_ptr(alive_)] {
            Session session(game, seatsOf(game, {}, bots->seats()));
            session.playOut([&] { return !wanted.expired(); });
            return session.record();
        });
}

}  // namespace battleship

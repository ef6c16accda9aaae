#pragma once

// Which scene a tournament needs next.

#include <cstddef>

#include "game/scenes/framework/context.hpp"

namespace battleship {

/// It takes the place of the last one.
void startTournament(Context& context, const TournamentPlan& plan);
/// Opens the bracket of the last one, finished or not.
void continueTournament(Context& context);
void discardTournament(Context& context);

/// False, with a notice, if the tie needs an outside bot that the config no longer has.
bool checkTieCanBePlayed(Context& context, std::size_t tie);
/// From wherever it has got to, game after game, and then to its result.
void watchTie(Context& context, std::size_t tie);
/// Its games in turn, over the scene that is on top.
void watchTieAgain(Context& context, std::size_t tie);

}  // namespace battleship

#pragma once

#include "game/present/storage/match_keeper.hpp"
#include "game/terminal/narrator.hpp"

namespace battleship {

/// Asks the person whose turn it is until their seat has an order.
void askForOrder(Console& console, Session& session, MatchKeeper& keeper, Narrator& narrator);
/// Says nothing unless one has been given for this move.
void tellHint(Console& console, const Session& session);

}  // namespace battleship

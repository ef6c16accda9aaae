#pragma once

#include "engine/tournament/tournament.hpp"
#include "game/media/canvas.hpp"

namespace battleship {

/// The card of an unfinished tournament among those of the saved matches.
void printTournamentCard(Canvas& canvas, const Rect& sheet, const Tournament& tournament);

}  // namespace battleship

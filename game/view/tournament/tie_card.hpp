#pragma once

#include <cstddef>

#include "engine/tournament/tournament.hpp"
#include "game/media/canvas.hpp"

namespace battleship {

/// Where an entrant's badge goes on a tie's card.
Rect badgeOn(const Rect& card, Side side);

/// Where the key for picking that entrant goes, in place of the printed odds.
Rect pickKeyOn(const Rect& card, Side side);

/// A tie as the bracket shows it, on paper that is already there. `arrival` fades in each entrant.
void printTieCard(Canvas& canvas, const Rect& card, const Tournament& tournament, std::size_t tie,
                  PerSide<float> arrival);

}  // namespace battleship

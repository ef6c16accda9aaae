#pragma once

#include <cstddef>

#include "engine/session/record.hpp"

namespace battleship {

/// Blue's chance of winning after that many turns. The match is played out many times, against
/// fleets drawn at random from those that agree with the answers so far, so it uses nothing that
/// the shooters do not know.
double blueWinChance(const Record& record, std::size_t turnCount);

/// The same for a match that is yet to be tossed for and deployed.
double blueWinChanceBefore(const Setup& setup);

/// Of winning a series, given that of each game.
double seriesChance(double gameChance, int bestOf);

}  // namespace battleship

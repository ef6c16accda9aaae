#pragma once

#include "game/terminal/text_game.hpp"

namespace battleship {

/// From meeting a friend on another machine to the last rematch, or until the player quits.
Fallible<> playTextSitting(const TextGame& game, NetworkMatch& match);

}  // namespace battleship

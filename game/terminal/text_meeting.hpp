#pragma once

#include <memory>

#include "game/terminal/text_game.hpp"

namespace battleship {

// The questions that the terminal's menu asks before a match between two machines.

std::unique_ptr<NetworkMatch> askHowToHost(const TextGame& game, const Settings& choices);
std::unique_ptr<NetworkMatch> askWhomToJoin(const TextGame& game, const Settings& choices);

}  // namespace battleship

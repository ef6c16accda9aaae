#pragma once

#include <cstddef>
#include <string>

#include "engine/tournament/tournament.hpp"

namespace battleship {

/// "Semi-final 2", "Final".
std::string tieName(const Tournament& tournament, std::size_t tie);
/// "8 commanders · Classic rules · Best of 3".
std::string termsOf(const Tournament& tournament);
/// "Semi-final 2 is next", "Kraken is champion".
std::string standingOf(const Tournament& tournament);
/// "Beat Mako 2–1", of a tie's winner.
std::string winIn(const Tournament& tournament, std::size_t tie);
/// What is said of the odds before a tie: "Kraken is the clear favourite."
std::string previewOf(const Tournament& tournament, std::size_t tie);
/// And after it: "An upset! Mako was given only 12%."
std::string resultOf(const Tournament& tournament, std::size_t tie);
/// Empty if there is none.
std::string pickIn(const Tournament& tournament, std::size_t tie);
/// "You called it: 35 points."
std::string verdictOnPick(const Tournament& tournament, std::size_t tie);
/// "3 of 4 right".
std::string picksRight(const PickScore& score);
std::string pointsInWords(int points);
/// How that compares with following the odds.
std::string verdictOnPicks(const PickScore& score);

}  // namespace battleship

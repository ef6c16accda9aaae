#pragma once

#include "engine/ai/level.hpp"

// Rank follows merit, which is weighed by the strength of the opponent.

namespace battleship {

inline constexpr int topRank = 9;
/// Expert's. Some deeds count only against a level at least as strong.
inline constexpr double worthyStrength = 3;

int rankFor(int merit);
/// The least merit that holds a rank. One past the top gives the most that can be had.
int meritFor(int rank);

int meritAfterWin(int merit, const Level& level);
/// Losing to a weak level costs more.
int costOfDefeatBy(const Level& level);
int meritAfterDefeat(int merit, const Level& level);
int meritAfterStars(int merit, const Level& level, int newStars);

}  // namespace battleship

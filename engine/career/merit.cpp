#include "engine/career/merit.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace battleship {
namespace {

constexpr std::array<int, topRank + 2> thresholds{0, 10, 40, 80, 130, 190, 270, 370, 490, 630, 700};
constexpr int meritForAStar = 5;

int rounded(double number) {
    return static_cast<int>(std::lround(number));
}

/// Wins against this level lead no higher.
int highestRankFrom(const Level& level) {
    return rounded(2 * strengthOf(level) - 1);
}

int raised(int merit, int gain, const Level& level) {
    return std::max(merit, std::min(merit + gain, meritFor(highestRankFrom(level) + 1) - 1));
}

}  // namespace

int rankFor(int merit) {
    const auto reached = std::ranges::upper_bound(thresholds, merit) - thresholds.begin();
    return std::clamp(static_cast<int>(reached) - 1, 0, topRank);
}

int meritFor(int rank) {
    return thresholds[rank];
}

int meritAfterWin(int merit, const Level& level) {
    return raised(merit, rounded(10 * strengthOf(level)), level);
}

int costOfDefeatBy(const Level& level) {
    return rounded(5 * (6 - strengthOf(level)));
}

int meritAfterDefeat(int merit, const Level& level) {
    return std::max(0, merit - costOfDefeatBy(level));
}

int meritAfterStars(int merit, const Level& level, int newStars) {
    return raised(merit, meritForAStar * newStars, level);
}

}  // namespace battleship

#include "engine/ai/admiral/own_placement.hpp"

#include <algorithm>
#include <vector>

#include "engine/ai/admiral/people.hpp"

namespace battleship {
namespace {

/// A strong bias must leave every cell possible.
constexpr double leastLean = 0.01;

/// For each cell, how far through a search of the whole grid this opponent usually gets to it,
/// from 0 to 1. It starts at a half, and moves away as games are seen.
std::vector<double> lateness(Grid grid, const Habits& habits) {
    constexpr double gamesOfDoubt = 2;
    constexpr double fading = 0.9;
    std::vector<double> sums(grid.area(), gamesOfDoubt / 2);
    double games = gamesOfDoubt;
    double recency = 1;
    for (auto encounter = habits.encounters.rbegin(); encounter != habits.encounters.rend();
         ++encounter) {
        if (encounter->grid != grid || encounter->shots.empty()) continue;
        const auto fired = static_cast<double>(encounter->shots.size());
        std::vector<double> turns(grid.area(), (fired + grid.area()) / 2);
        double turn = 0;
        for (const Cell cell : encounter->shots) turns[grid.indexOf(cell)] = turn++;
        for (std::size_t cell = 0; cell < sums.size(); ++cell)
            sums[cell] += recency * turns[cell] / grid.area();
        games += recency;
        recency *= fading;
    }
    for (double& sum : sums) sum /= games;
    return sums;
}

}  // namespace

HidingStyle hidingStyleOf(const PlayTheOdds& settings, const Rules& rules, Side side,
                          const Habits& habits) {
    const Grid grid = rules.grid;
    const std::vector<double> late = lateness(grid, settings.learns ? habits : Habits{});
    const std::vector<double> peoples = peoplesCellWeights(grid);
    const auto weigh = [&](const Berth& berth) {
        double lean = 1;
        double earliest = 1;
        double sum = 0;
        for (int index = 0; index < berth.length; ++index) {
            lean *= std::max(leastLean,
                             1 + settings.rimBias * (peoples[grid.indexOf(berth.at(index))] - 1));
            earliest = std::min(earliest, late[grid.indexOf(berth.at(index))]);
            sum += late[grid.indexOf(berth.at(index))];
        }
        // A ship is found by the first shot to reach any of its cells.
        const double safety = earliest + sum / berth.length;
        const double squared = safety * safety;
        return lean * squared * squared * squared * squared;
    };
    return {rules, side, weigh};
}

}  // namespace battleship

#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "engine/ai/admiral/opponent_model.hpp"

namespace battleship {

/// How readily a search comes upon a ship of that length. A small one takes far longer to find.
constexpr int easeOfFinding(int length) {
    return std::max(4, length * length);
}

/// Where the ships afloat probably are, given the opponent's model and this game's answers.
struct Belief {
    /// Nothing if no fleet that agrees with the answers was found. `steps` bounds the work, and
    /// `exactSteps` is what each theory may spend on an exact count before it settles for less.
    static std::optional<Belief> form(const PackingProblem& problem, const OpponentModel& model,
                                      double steps, double exactSteps, Random& random);

    /// For each theory of the model, its chance now.
    std::vector<double> theoryChances;
    /// For each cell in reading order, the chance of a ship there that has already been hit.
    std::vector<double> wounded;
    /// The same for a ship that has not.
    std::vector<double> fresh;
    /// For each option of the problem, its chance.
    std::vector<double> byOption;

    double chanceAt(int cell) const { return wounded[cell] + fresh[cell]; }
};

}  // namespace battleship

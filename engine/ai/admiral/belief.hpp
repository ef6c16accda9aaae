#pragma once

#include <array>
#include <optional>
#include <vector>

#include "engine/ai/admiral/opponent_model.hpp"

namespace battleship {

/// Where the ships afloat probably are, given the opponent's model and this game's answers.
struct Belief {
    enum class Detail { Cells, Berths };

    /// Nothing if no fleet that agrees with the answers was found. `steps` bounds the work, and
    /// `exactSteps` is what each theory may spend on an exact count before it settles for less.
    static std::optional<Belief> form(const PackingProblem& problem, const OpponentModel& model,
                                      double steps, double exactSteps, Random& random,
                                      Detail detail = Detail::Cells);

    /// For each theory of the model, its chance now.
    std::vector<double> theoryChances;
    /// For each cell in reading order, the chance of a ship there that has already been hit.
    std::vector<double> wounded;
    /// For each length and cell, the chance of such a ship there that has not. Empty if none is
    /// afloat.
    std::array<std::vector<double>, maxGridSide + 1> fresh;
    /// For each option of the problem, its chance. Empty unless berths were asked for.
    std::vector<double> byOption{};

    double freshAt(int cell) const;
    double chanceAt(int cell) const { return wounded[cell] + freshAt(cell); }
};

}  // namespace battleship

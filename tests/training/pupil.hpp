#pragma once

#include <Eigen/Core>

#include "engine/ai/admiral/doctrine.hpp"
#include "engine/ai/admiral/opponent_model.hpp"

namespace battleship {

/// A doctrine's worths in a row: `always`, `bySunk` and `byPace` for each trait in turn.
using Worths = Eigen::VectorXd;
inline constexpr int worthsInADoctrine = 3 * traitCount;

Worths worthsOf(const Doctrine& doctrine);
Doctrine withWorths(Doctrine doctrine, const Worths& worths);

/// Follows a doctrine loosely, so as to find out which way to change it.
struct Pupil {
    std::vector<Cell> aim(const Observation& seen, int shots, Random& random);

    const Doctrine& doctrine;
    const OpponentModel& model;
    /// The higher, the likelier it is to take the most promising cell.
    double strictness;

    /// How each worth would have to change to make all its choices so far likelier.
    Worths leaning = Worths::Zero(worthsInADoctrine);
    double entropy = 0;
    int choices = 0;
};

}  // namespace battleship

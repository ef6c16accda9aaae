#pragma once

#include <vector>

#include "engine/rules/random.hpp"
#include "engine/rules/rules.hpp"

namespace battleship {

/// A part of the sea, or a way of lying in it, that a commander is drawn to.
enum class Leaning { NearLand, Rim, Middle, North, South, East, West, Column, Escorts };

/// A bias in hiding, which is true as a tendency.
struct Tell {
    Leaning leaning = Leaning::Rim;
    /// The chance that a ship keeps to it. The others lie anywhere.
    double share = 0.9;

    bool operator==(const Tell&) const = default;
};

/// The water that a leaning favours. That is all of it for `Column` and `Escorts`.
CellSet watersOf(Leaning leaning, const Rules& rules, Side side);

/// Those of `berths` that keep to a leaning. `flagship` is what a column or an escort keeps near,
/// and is empty for the flagship herself.
std::vector<Berth> berthsKeepingTo(Leaning leaning, std::vector<Berth> berths, const Rules& rules,
                                   Side side, const CellSet& flagship);

/// A legal fleet with this tell, or without it if the sea is too crowded. The first ship of the
/// rules is the flagship.
Fleet fleetWith(const Tell& tell, const Rules& rules, Side side, Random& random);

}  // namespace battleship

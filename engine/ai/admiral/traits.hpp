#pragma once

#include <array>
#include <vector>

#include "engine/ai/admiral/belief.hpp"

namespace battleship {

/// What may make a shot good for the rest of the game, beyond its own chance of hitting.
enum class Trait {
    /// The chance of a ship that has been hit, and is not yet aimed at in this turn.
    Wounded,
    /// The same for one that is.
    WoundedAgain,
    WoundedSquared,
    /// The chance that this shot, with those already aimed, sinks a ship.
    Sinks,
    /// The share of a sinking that the rest of the salvo could complete.
    CouldSink,
    /// The chance of an unhit ship of that length, not yet aimed at. The last is for five or more.
    Fresh1,
    Fresh2,
    Fresh3,
    Fresh4,
    Fresh5,
    /// Of any that is.
    FreshAgain,
    FreshSquared,
    /// The same chances, each over the square of the length: a small ship takes far longer to find.
    Smallness,
    /// `Fresh2` and `Fresh3`, as a share of the best cell's.
    NearBest2,
    NearBest3,
    /// It is in a smallest set of shots that is sure to find the two-cell ship.
    InCover,
    Fresh2InCover,
    BesideCover,
    /// Berths of the two-cell ship through it, which count for more if few other shots rule them
    /// out.
    DeadEnds,
    Fresh2Beside,
    /// It is on a sparse lattice that finds three-cell ships, before and after the two-cell one is
    /// found.
    EarlyLattice,
    LateLattice,
    /// The promise of its neighbours, which could find the same ships later.
    Crowding,
    Diagonals,
    OnRim,
    ShutSides,
    /// The chance that a ship found here lies along the less likely axis.
    EitherWay,
    /// Where ships may not touch: the chance that a sinking would have ruled it out for nothing.
    BesideFresh,
    BesideWounded,
    /// And the cells that a ship found here would rule out.
    Clears,
};

inline constexpr std::size_t traitCount = static_cast<std::size_t>(Trait::Clears) + 1;

/// A cell that may hold a ship.
struct Candidate {
    Cell cell;
    double chance = 0;
    std::array<double, traitCount> traits{};

    double& operator[](Trait trait) { return traits[static_cast<std::size_t>(trait)]; }
    double operator[](Trait trait) const { return traits[static_cast<std::size_t>(trait)]; }
};

/// A turn's shots, of which some have been aimed.
struct Volley {
    int shots = 1;
    CellSet aimed{};
};

/// In reading order, among those still `open`.
std::vector<Candidate> candidatesIn(const PackingProblem& problem, const Belief& belief,
                                    const CellSet& open, const Volley& volley);

}  // namespace battleship

#pragma once

#include <optional>
#include <variant>

#include "engine/ai/tell.hpp"
#include "engine/ai/weapons/rules_of_thumb.hpp"

namespace battleship {

/// Fires at any cell not yet tried.
struct RandomFire {
    bool operator==(const RandomFire&) const = default;
};

/// Fires at random, and follows a hit along its row only: to the right, then to the left.
struct RowSweep {
    bool operator==(const RowSweep&) const = default;
};

/// Hunts until it hits, and then follows rows and columns until every hit is explained.
struct HuntAndTarget {
    /// Hunts only along diagonals, as far apart as the smallest ship afloat is long.
    bool lattice = false;
    /// Leaves out the cells where no ship afloat could lie.
    bool skipsGaps = false;
    /// The chance, at each shot, that it goes on hunting when it has a hit to follow.
    double lapses = 0;
    /// The waters to which it gives most of its hunting shots.
    std::optional<Leaning> searches{};
    /// Without one, it goes for the best value on a lattice and keeps changing off it.
    std::optional<WeaponChoice> savesFor{};

    bool operator==(const HuntAndTarget&) const = default;
};

/// What a forecast takes a person or an outside bot for.
inline constexpr HuntAndTarget carefulAmateur{.skipsGaps = true};

/// Fires where the fleets that are still possible most often lie. With every setting at its
/// default, that is simply the likeliest cell.
struct PlayTheOdds {
    /// Keeps theories of how the opponent hides, and hides where that opponent looks late.
    bool learns = false;
    /// Thousands of steps that an exact count may take, before a close estimate stands in for it.
    int exactWork = 0;
    /// How much it cares for the rest of the hunt, and not only for this shot. 1 is as tuned.
    double foresight = 0;
    /// Each cell's promise is raised at random by up to this share, so that no two games open
    /// alike.
    double variety = 0;
    /// With no more fleets left than this, each of the best `searchShots` is played out in all.
    int searchFleets = 0;
    int searchShots = 4;
    /// How far its own fleet leans to the rim: 0 not at all, and 1 as far as people's do.
    double rimBias = 0;
    /// How dear it holds its supply: 0 spends as soon as it can, and 1 is as tuned.
    double patience = 0;

    bool operator==(const PlayTheOdds&) const = default;
};

/// A program of the player's own, which speaks the bot protocol. A level travels in records and
/// saves, so it never holds the command: that is looked up by its id in the player's config.
struct OutsideProgram {
    bool operator==(const OutsideProgram&) const = default;
};

/// A way of shooting, with its parameters.
using Strategy = std::variant<RandomFire, RowSweep, HuntAndTarget, PlayTheOdds, OutsideProgram>;

}  // namespace battleship

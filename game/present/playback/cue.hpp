#pragma once

#include <variant>

#include "engine/rules/scan.hpp"
#include "engine/rules/shot.hpp"
#include "engine/rules/side.hpp"
#include "game/present/playback/spectacle.hpp"

namespace battleship {
namespace cue {

/// The reticle sets off for a cell, and gets there in `seconds` at normal speed.
struct Aim {
    Side shooter;
    Cell cell;
    float seconds;
};

/// A weapon is paid for.
struct Spend {
    Side shooter;
    WeaponUse use;
};

/// Its spectacle begins.
struct Unleash {
    Side shooter;
    WeaponUse use;
    Spectacle spectacle;
};

/// A shell leaves the gun, or a plane begins its run. What it will find is not known until the
/// impact.
struct Launch {
    Side shooter;
    Cell cell;
    float seconds;
    Spectacle spectacle = Spectacle::Gun;
};

/// The shot that will win the match is on its way. No other cue tells an outcome early.
struct LastShot {
    Side shooter;
    Cell cell;
};

struct Impact {
    Side shooter;
    Shot shot;
    Spectacle spectacle = Spectacle::Gun;
};

/// The ship that was sunk at this cell breaks in two.
struct BreakUp {
    Side shooter;
    Cell cell;
};

struct TorpedoStop {
    Side shooter;
    /// In cells, from the edge.
    float travelled;
    bool aground;
};

struct Sounding {
    Side shooter;
    Echo echo;
};

struct NextTurn {
    Side shooter;
    PerSide<int> supply{};
};

struct End {
    Side winner;
    PerSide<int> supply{};
};

}  // namespace cue

/// A moment in the showing of a move.
using Cue =
    std::variant<cue::Aim, cue::Spend, cue::Unleash, cue::Launch, cue::LastShot, cue::Impact,
                 cue::BreakUp, cue::TorpedoStop, cue::Sounding, cue::NextTurn, cue::End>;

}  // namespace battleship

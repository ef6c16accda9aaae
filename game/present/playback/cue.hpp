#pragma once

#include <variant>

#include "engine/rules/shot.hpp"
#include "engine/rules/side.hpp"

namespace battleship {
namespace cue {

/// The reticle sets off for a cell, and gets there in `seconds` at normal speed.
struct Aim {
    Side shooter;
    Cell cell;
    float seconds;
};

/// A shell leaves the gun. What it will find is not known until the impact.
struct Launch {
    Side shooter;
    Cell cell;
    float seconds;
};

struct Impact {
    Side shooter;
    Shot shot;
};

struct NextTurn {
    Side shooter;
};

struct End {
    Side winner;
};

}  // namespace cue

/// A moment in the showing of a move.
using Cue = std::variant<cue::Aim, cue::Launch, cue::Impact, cue::NextTurn, cue::End>;

}  // namespace battleship

#pragma once

#include <vector>

#include "engine/match/move.hpp"
#include "engine/rules/rules.hpp"
#include "game/present/playback/cue.hpp"

namespace battleship {

struct TimedCue {
    /// In seconds at normal speed.
    float at;
    Cue cue;
};

/// The cues that show a move, in order. The reticle glides for `aimSeconds` before the guns fire.
std::vector<TimedCue> cuesFor(const Move& move, const Rules& rules, float aimSeconds);

}  // namespace battleship

#pragma once

#include <deque>
#include <vector>

#include "game/present/remarks.hpp"
#include "game/present/shown_battle.hpp"

namespace battleship {

/// A moment in the showing of a turn.
struct Cue {
    enum class Kind { Aim, Fire, Impact, NextTurn, End };

    Kind kind = Kind::Aim;
    /// The shooter, the side that fires next, or the winner.
    Side side = Side::Blue;
    /// Only its cell is known before the impact.
    Shot shot{};
    /// How long the aiming or the flight lasts at normal speed.
    float duration = 0;
    /// It was skipped past, and should make no spectacle.
    bool skipped = false;
};

/// How long a seat's reticle glides before it fires, which is not at all for a person.
float aimingSeconds(const Seat& seat);

/// Turns the referee's instant answers into timed cues, and owns the state on show.
class Playback {
public:
    Playback(ShownBattle shown, Remarks remarks);

    void play(const TurnReport& report, float aimSeconds);
    void playSurrender(Side winner);
    /// Returns the cues that fell due, having applied each to the shown state.
    std::vector<Cue> advance(float seconds);
    /// Brings on the rest of the turn at the next `advance`. The shown state ends up the same.
    void skip();

    bool busy() const { return !queue_.empty(); }
    const ShownBattle& shown() const { return shown_; }
    void showFleets(const PerSide<Fleet>& fleets) { shown_.showFleets(fleets); }

private:
    struct Timed {
        float at;
        Cue cue;
    };

    void apply(const Cue& cue);

    ShownBattle shown_;
    Remarks remarks_;
    std::deque<Timed> queue_;
    float clock_ = 0;
    bool turnHasLanded_ = false;
};

}  // namespace battleship

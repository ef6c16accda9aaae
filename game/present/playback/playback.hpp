#pragma once

#include <deque>
#include <vector>

#include "game/present/playback/choreography.hpp"
#include "game/present/playback/cue.hpp"
#include "game/present/playback/shown_battle.hpp"
#include "game/present/wording/radio.hpp"

namespace battleship {

/// Turns the referee's instant answers into timed cues, and owns the state on show.
class Playback {
public:
    Playback(ShownBattle shown, Radio radio);

    /// The reticle glides for `aimSeconds` before the guns fire.
    void play(const Move& move, float aimSeconds);
    /// Returns the cues that fell due, having applied each to the shown state.
    std::vector<Cue> advance(float seconds);
    /// Brings on the outcome at the next `advance`, with no more aiming or gunfire.
    void skip();

    bool busy() const { return !queue_.empty(); }
    const ShownBattle& shown() const { return shown_; }
    void showFleets(const PerSide<Fleet>& fleets) { shown_.showFleets(fleets); }

private:
    void apply(const cue::Spend& spend);
    void apply(const cue::Impact& impact);
    void apply(const cue::Sounding& sounding);
    void apply(const cue::NextTurn& next);
    void apply(const cue::End& end);
    /// The other cues change nothing that lasts.
    void apply(const auto& /*passing*/) {}
    /// Of the move in hand, which joins the log with its first answer.
    LogEntry& entryOf(Side shooter);
    void hear(const Exchange& exchange);

    ShownBattle shown_;
    Radio radio_;
    std::deque<TimedCue> queue_;
    float clock_ = 0;
    bool turnHasLanded_ = false;
};

}  // namespace battleship

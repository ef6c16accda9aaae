#pragma once

#include <functional>
#include <future>
#include <optional>

#include "game/present/playback.hpp"
#include "game/present/thought.hpp"
#include "game/present/worker.hpp"

namespace battleship {

/// Plays a record through, in either direction. Where the record ends before the match does, the
/// computers carry it on.
class Viewing {
public:
    /// `moved` is called after each new move.
    Viewing(const Record& record, const Messages& messages, Worker& worker,
            std::function<void(const Record&)> moved);

    /// Returns the cues that fell due. A new turn starts only if `playing`, or after `step`.
    std::vector<Cue> update(float seconds, float speed, bool playing);
    void step();
    void skip() { playback_.skip(); }
    /// Shows the match as it stood after that many turns.
    void seek(std::size_t turnCount);
    void showFleets(bool shown);

    const Record& record() const { return duel_.record(); }
    const ShownBattle& shown() const { return playback_.shown(); }
    /// How many turns have begun to be shown, and how many of them have landed.
    std::size_t begun() const { return begun_; }
    std::size_t landed() const {
        return shown().log.size() - (shown().log.size() == begun_ && midSalvo() ? 1 : 0);
    }
    bool atEnd() const { return shown().winner.has_value(); }

private:
    bool midSalvo() const {
        return begun_ > 0 &&
               shown().log.back().shots.size() < record().turns[begun_ - 1].shots.size();
    }
    void beginNextTurn();

    Duel duel_;
    const Messages& messages_;
    Worker& worker_;
    std::function<void(const Record&)> moved_;
    Playback playback_;
    Thought thought_;
    std::size_t begun_ = 0;
    bool stepping_ = false;
    bool fleetsShown_ = true;
};

}  // namespace battleship

#pragma once

#include "engine/io/config/config.hpp"
#include "game/present/playback/cue.hpp"
#include "game/present/playback/playback.hpp"
#include "game/present/session/live_match.hpp"

namespace battleship {

/// Feeds a match's log to the playback at the pace of the screen, whether the match is being
/// played, watched or replayed.
class PlaybackDriver {
public:
    /// Starts from the match as it stood after `turnCount` turns.
    PlaybackDriver(std::shared_ptr<LiveMatch> match, const Config& config, RemarkDealer& remarks,
                   std::size_t turnCount);

    /// Returns the cues that fell due. A new move starts only if `playing`, or after `step`.
    std::vector<Cue> update(float seconds, float speed, bool playing = true);
    /// Starts on every move that has been made, without waiting for the one before.
    void catchUp();
    /// Has the next move made, if all have been shown, without starting to show it.
    void fetchMove();
    void step();
    void skip() { playback_.skip(); }
    void seek(std::size_t turnCount);
    /// Until the end, when both are revealed.
    void showFleets(PerSide<Fleet> fleets);

    LiveMatch& match() const { return *match_; }
    const Record& record() const { return match_->session().record(); }
    const ShownBattle& shown() const { return playback_.shown(); }
    /// How many turns have begun to be shown, and how many of them have landed.
    std::size_t begun() const { return std::min(movesBegun_, record().turns()); }
    std::size_t landed() const;
    bool isBetweenMoves() const { return !playback_.busy(); }
    bool hasShownAll() const { return !playback_.busy() && movesBegun_ == record().log.size(); }
    bool atEnd() const { return shown().winner.has_value(); }

private:
    Playback playbackAfter(std::size_t turnCount);
    void beginNextMove();

    std::shared_ptr<LiveMatch> match_;
    const Config& config_;
    RemarkDealer& remarks_;
    std::size_t movesBegun_ = 0;
    Playback playback_;
    PerSide<Fleet> fleets_;
    bool stepping_ = false;
};

}  // namespace battleship

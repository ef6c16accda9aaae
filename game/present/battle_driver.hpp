#pragma once

#include <future>
#include <optional>
#include <vector>

#include "game/present/playback.hpp"
#include "game/present/thought.hpp"
#include "game/present/worker.hpp"

namespace battleship {

/// Runs a duel's battle at the pace of the screen: it takes people's orders, has the computer
/// think while the last turn is still being shown, and feeds the answers to the playback.
class BattleDriver {
public:
    /// `moved` is called after each move, before any of it is shown.
    BattleDriver(Duel duel, const Messages& messages, Worker& worker,
                 std::function<void(const Record&)> moved);

    /// Returns the cues that fell due.
    std::vector<Cue> update(float seconds, float speed);
    void skip() { playback_.skip(); }
    bool busy() const { return playback_.busy(); }

    bool awaitsPerson() const;
    /// Fires at the cell, or where turns are salvos, marks or unmarks it.
    std::optional<Refusal> choose(Cell cell);
    const std::vector<Cell>& marked() const { return marked_; }
    int marksMissing() const { return duel_.shotsDue() - static_cast<int>(marked_.size()); }
    void fireMarked();
    void surrender(Side side);

    /// Has `analyst` find the likeliest cell for the person who is to fire, and marks the match.
    void askForHint(Worker& analyst);
    bool awaitsHint() const { return comingHint_.valid(); }
    const std::optional<Cell>& hint() const { return duel_.record().hint; }

    const Duel& duel() const { return duel_; }
    const ShownBattle& shown() const { return playback_.shown(); }

private:
    void fire(const std::vector<Cell>& cells);
    void showFleets();

    Duel duel_;
    Playback playback_;
    Worker& worker_;
    std::function<void(const Record&)> moved_;
    Thought thought_;
    std::vector<Cell> marked_;
    std::future<Cell> comingHint_;
};

}  // namespace battleship

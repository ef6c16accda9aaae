#include "game/present/viewing.hpp"

#include <algorithm>
#include <utility>

#include "engine/io/stored/settings.hpp"

namespace battleship {

Viewing::Viewing(const Record& record, const Messages& messages, Worker& worker,
                 std::function<void(const Record&)> moved)
    : duel_(Duel::resume(record)),
      messages_(messages),
      worker_(worker),
      moved_(std::move(moved)),
      playback_(ShownBattle(record, 0), Remarks(messages, record.setup.seed)) {
    showFleets(true);
    thought_ = thinkOn(worker_, duel_);
}

std::vector<Cue> Viewing::update(float seconds, float speed, bool playing) {
    if ((playing || stepping_) && !playback_.busy() && !atEnd()) beginNextTurn();
    if (speed >= instantSpeed) playback_.skip();
    std::vector<Cue> cues = playback_.advance(seconds * speed);
    if (!cues.empty() && atEnd()) showFleets(fleetsShown_);
    return cues;
}

void Viewing::beginNextTurn() {
    if (begun_ == record().turns.size() && isReady(thought_)) {
        *duel_.fire(thought_.get());
        thought_ = thinkOn(worker_, duel_);
        moved_(record());
    }
    if (begun_ < record().turns.size()) {
        const TurnReport& report = record().turns[begun_++];
        playback_.play(report, aimingSeconds(record().setup.seats[report.shooter]));
        stepping_ = false;
    } else if (record().surrendered) {
        playback_.playSurrender(record().winner().value());
    }
}

void Viewing::step() {
    playback_.skip();
    stepping_ = !atEnd();
}

void Viewing::seek(std::size_t turnCount) {
    begun_ = std::min(turnCount, record().turns.size());
    stepping_ = false;
    playback_ = Playback(ShownBattle(record(), begun_), Remarks(messages_, record().setup.seed));
    showFleets(fleetsShown_);
}

void Viewing::showFleets(bool shown) {
    fleetsShown_ = shown;
    playback_.showFleets(shown || atEnd() ? record().fleets : PerSide<Fleet>{});
}

}  // namespace battleship

#include "game/present/session/playback_driver.hpp"

#include "engine/io/stored/settings.hpp"
#include "game/media/geometry.hpp"

namespace battleship {

PlaybackDriver::PlaybackDriver(std::shared_ptr<LiveMatch> match, const Config& config,
                               RemarkDealer& remarks, std::size_t turnCount)
    : match_(std::move(match)),
      config_(config),
      remarks_(remarks),
      playback_(playbackAfter(turnCount)) {}

Playback PlaybackDriver::playbackAfter(std::size_t turnCount) {
    movesBegun_ = turnCount < record().turns() ? turnCount : record().log.size();
    return {ShownBattle(record(), begun()), Radio(config_, remarks_, record().setup)};
}

std::vector<Cue> PlaybackDriver::update(float seconds, float speed, bool playing) {
    const bool wantsMove = (playing || stepping_) && !playback_.busy();
    match_->letComputerFire(wantsMove && hasShownAll());
    match_->poll();
    if (wantsMove && !hasShownAll()) beginNextMove();
    if (speed >= instantSpeed) playback_.skip();
    std::vector<Cue> cues = playback_.advance(seconds * speed);
    if (!cues.empty() && atEnd()) showFleets(fleets_);
    return cues;
}

void PlaybackDriver::catchUp() {
    match_->poll();
    while (movesBegun_ < record().log.size()) beginNextMove();
}

void PlaybackDriver::fetchMove() {
    match_->letComputerFire(hasShownAll());
    match_->poll();
    match_->letComputerFire(false);
}

void PlaybackDriver::beginNextMove() {
    const Move& move = record().log[movesBegun_++];
    const auto& computer = record().setup.seats[move.side].computer;
    playback_.play(move, computer ? toFloat(computer->thinkingDelayMs) / 1000 : 0);
    stepping_ = false;
}

void PlaybackDriver::step() {
    playback_.skip();
    stepping_ = !atEnd();
}

void PlaybackDriver::seek(std::size_t turnCount) {
    stepping_ = false;
    playback_ = playbackAfter(turnCount);
    showFleets(fleets_);
}

void PlaybackDriver::showFleets(PerSide<Fleet> fleets) {
    fleets_ = std::move(fleets);
    playback_.showFleets(atEnd() ? record().fleets : fleets_);
}

std::size_t PlaybackDriver::landed() const {
    const std::vector<LogEntry>& log = shown().log;
    const bool midSalvo = !log.empty() && log.back().answer != record().log[log.size() - 1].answer;
    return log.size() - (midSalvo ? 1 : 0);
}

}  // namespace battleship

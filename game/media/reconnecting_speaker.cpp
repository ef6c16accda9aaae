#include "game/media/reconnecting_speaker.hpp"

namespace battleship {

void ReconnectingSpeaker::play(Sound sound, float pan) {
    if (device_) device_->play(sound, pan);
}

void ReconnectingSpeaker::update(float seconds, const MusicMix& music, const Volumes& volumes) {
    constexpr float retrySeconds = 2;
    if (device_ && device_->isCutOff()) {
        device_.reset();
        untilRetry_ = retrySeconds;
    }
    const bool wouldBeHeard = volumes.music > 0 || volumes.effects > 0;
    if (!device_ && wouldBeHeard) {
        untilRetry_ -= seconds;
        if (untilRetry_ > 0) return;
        untilRetry_ = retrySeconds;
        device_ = open_();
    }
    if (device_) device_->update(seconds, music, volumes);
}

}  // namespace battleship

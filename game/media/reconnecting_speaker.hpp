#pragma once

#include <functional>
#include <memory>

#include "game/media/speaker.hpp"

namespace battleship {

/// Outlives its sound device: it falls silent when that goes, and looks for another now and then.
class ReconnectingSpeaker final : public Speaker {
public:
    /// Gives null where there is no device.
    using Open = std::function<std::unique_ptr<Speaker>()>;

    ReconnectingSpeaker(std::unique_ptr<Speaker> device, Open open)
        : device_(std::move(device)), open_(std::move(open)) {}

    void play(Sound sound, float pan) override {
        if (device_) device_->play(sound, pan);
    }

    void update(float seconds, const MusicMix& music, const Volumes& volumes) override {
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

private:
    std::unique_ptr<Speaker> device_;
    Open open_;
    float untilRetry_ = 0;
};

}  // namespace battleship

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

    void play(Sound sound, float pan) override;
    void update(float seconds, const MusicMix& music, const Volumes& volumes) override;

private:
    std::unique_ptr<Speaker> device_;
    Open open_;
    float untilRetry_ = 0;
};

}  // namespace battleship

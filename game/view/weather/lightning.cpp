#include "game/view/weather/lightning.hpp"

#include "game/media/geometry.hpp"
#include "game/view/paint/chance.hpp"

namespace battleship {
namespace {

constexpr float flashPeaksAt = 0.07F;
constexpr float flashEndsAt = 0.9F;

}  // namespace

void Lightning::update(float seconds, float frequency, Speaker& speaker) {
    sinceStrike_ += seconds;
    if (thunderAfter_ && sinceStrike_ >= *thunderAfter_) {
        speaker.play(Sound::Thunder, mix(-0.7F, 0.7F, across_));
        thunderAfter_.reset();
    }
    untilStrike_ -= seconds * frequency;
    if (untilStrike_ <= 0) strike();
}

void Lightning::strike() {
    sinceStrike_ = 0;
    nearness_ = anyBetween(random_, 0.5F, 1);
    across_ = anyBetween(random_, 0, 1);
    thunderAfter_ = mix(2.2F, 0.4F, nearness_);
    untilStrike_ = anyBetween(random_, 6, 14);
}

float Lightning::flash() const {
    const float left = 1 - progress(sinceStrike_, flashPeaksAt, flashEndsAt);
    return nearness_ * progress(sinceStrike_, 0, flashPeaksAt) * left * left * left;
}

}  // namespace battleship

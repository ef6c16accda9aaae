#include "game/platform/sound_bank.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include <fmt/format.h>

#include "game/media/ogg.hpp"

namespace battleship {
namespace {

/// SFML holds a decoded sound twice over, so only those of every shot and click are kept. The rest
/// take a few milliseconds to decode as they begin.
enum class Loading { Ahead, EachTime };

struct Recording {
    Sound sound;
    std::string_view name;
    int takes;
    Loading loading = Loading::Ahead;
};

constexpr std::array recordings{
    Recording{Sound::Hover, "hover", 3},
    Recording{Sound::Click, "click", 3},
    Recording{Sound::Refusal, "refusal", 3},
    Recording{Sound::Lift, "lift", 3},
    Recording{Sound::Place, "place", 3},
    Recording{Sound::Alarm, "alarm", 1, Loading::EachTime},
    Recording{Sound::Ping, "ping", 3},
    Recording{Sound::Gun, "gun", 4},
    Recording{Sound::Whistle, "whistle", 3},
    Recording{Sound::Splash, "splash", 4},
    Recording{Sound::Explosion, "explosion", 4},
    Recording{Sound::Sinking, "sinking", 3, Loading::EachTime},
    Recording{Sound::Radio, "radio", 3},
    Recording{Sound::Victory, "victory", 1, Loading::EachTime},
    Recording{Sound::Defeat, "defeat", 1, Loading::EachTime},
    Recording{Sound::Arm, "arm", 3, Loading::EachTime},
    Recording{Sound::Ready, "ready", 3, Loading::EachTime},
    Recording{Sound::Sonar, "sonar", 3, Loading::EachTime},
    Recording{Sound::Contact, "contact", 3, Loading::EachTime},
    Recording{Sound::Clear, "clear", 3, Loading::EachTime},
    Recording{Sound::Straddle, "straddle", 3, Loading::EachTime},
    Recording{Sound::Broadside, "broadside", 3, Loading::EachTime},
    Recording{Sound::AirStrike, "air-strike", 3, Loading::EachTime},
    Recording{Sound::Torpedo, "torpedo", 3, Loading::EachTime},
    Recording{Sound::TorpedoHit, "torpedo-hit", 3, Loading::EachTime},
    Recording{Sound::Thunder, "thunder", 3, Loading::EachTime},
    Recording{Sound::BreakUp, "break-up", 3, Loading::EachTime},
    Recording{Sound::LastShot, "last-shot", 2, Loading::EachTime},
    Recording{Sound::Paper, "paper", 3},
    Recording{Sound::Typing, "typing", 4},
    Recording{Sound::Star, "star", 3, Loading::EachTime},
    Recording{Sound::Medal, "medal", 1, Loading::EachTime},
    Recording{Sound::Promotion, "promotion", 1, Loading::EachTime},
    Recording{Sound::Demotion, "demotion", 1, Loading::EachTime},
    Recording{Sound::Best, "best", 1, Loading::EachTime},
    Recording{Sound::Advance, "advance", 3, Loading::EachTime},
    Recording{Sound::Champion, "champion", 1, Loading::EachTime},
};

const Recording& recordingOf(Sound sound) {
    return *std::ranges::find(recordings, sound, &Recording::sound);
}

}  // namespace

void SoundBank::loadSome() {
    for (const Recording& recording : recordings) {
        if (recording.loading != Loading::Ahead) continue;
        for (int number = 0; number < recording.takes; ++number) {
            if (kept_.contains({recording.sound, number})) continue;
            take(recording.sound, number);
            return;
        }
    }
}

SoundBank::Take SoundBank::take(Sound sound, int number) {
    if (const auto kept = kept_.find({sound, number}); kept != kept_.end()) return kept->second;
    const Recording& recording = recordingOf(sound);
    auto buffer = std::make_shared<sf::SoundBuffer>();
    const bool loaded = assets_.load(
        fmt::format("sounds/{}-{}.ogg", recording.name, number + 1), [&](const std::string& bytes) {
            return isIntactOgg(bytes) && buffer->loadFromMemory(bytes.data(), bytes.size());
        });
    if (!loaded) buffer.reset();
    if (!loaded || recording.loading == Loading::Ahead) kept_[{sound, number}] = buffer;
    return buffer;
}

SoundBank::Take SoundBank::nextTake(Sound sound, Random& random) {
    const int count = recordingOf(sound).takes;
    int& last = lastTakes_[sound];
    const int first = last + (count > 1 ? random.between(1, count - 1) : 0);
    for (int tried = 0; tried < count; ++tried) {
        last = (first + tried) % count;
        if (Take next = take(sound, last)) return next;
    }
    return nullptr;
}

}  // namespace battleship

#include "game/platform/sound_bank.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include <fmt/format.h>

#include "game/media/ogg.hpp"

namespace battleship {
namespace {

/// A sound that belongs to one weather, weapon or ending takes no memory in a match without it.
enum class Loading { Ahead, OnceHeard };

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
    Recording{Sound::Alarm, "alarm", 1},
    Recording{Sound::Ping, "ping", 3},
    Recording{Sound::Gun, "gun", 4},
    Recording{Sound::Whistle, "whistle", 3},
    Recording{Sound::Splash, "splash", 4},
    Recording{Sound::Explosion, "explosion", 4},
    Recording{Sound::Sinking, "sinking", 3},
    Recording{Sound::Radio, "radio", 3},
    Recording{Sound::Victory, "victory", 1, Loading::OnceHeard},
    Recording{Sound::Defeat, "defeat", 1, Loading::OnceHeard},
    Recording{Sound::Arm, "arm", 3},
    Recording{Sound::Ready, "ready", 3},
    Recording{Sound::Sonar, "sonar", 3, Loading::OnceHeard},
    Recording{Sound::Contact, "contact", 3, Loading::OnceHeard},
    Recording{Sound::Clear, "clear", 3, Loading::OnceHeard},
    Recording{Sound::Straddle, "straddle", 3, Loading::OnceHeard},
    Recording{Sound::Broadside, "broadside", 3, Loading::OnceHeard},
    Recording{Sound::AirStrike, "air-strike", 3, Loading::OnceHeard},
    Recording{Sound::Torpedo, "torpedo", 3, Loading::OnceHeard},
    Recording{Sound::TorpedoHit, "torpedo-hit", 3, Loading::OnceHeard},
    Recording{Sound::Thunder, "thunder", 3, Loading::OnceHeard},
    Recording{Sound::BreakUp, "break-up", 3},
    Recording{Sound::LastShot, "last-shot", 2},
    Recording{Sound::Paper, "paper", 3},
    Recording{Sound::Typing, "typing", 4},
    Recording{Sound::Star, "star", 3, Loading::OnceHeard},
    Recording{Sound::Medal, "medal", 1, Loading::OnceHeard},
    Recording{Sound::Promotion, "promotion", 1, Loading::OnceHeard},
    Recording{Sound::Demotion, "demotion", 1, Loading::OnceHeard},
    Recording{Sound::Best, "best", 1, Loading::OnceHeard},
};

}  // namespace

void SoundBank::loadSome() {
    for (const Recording& recording : recordings) {
        const bool wanted = recording.loading == Loading::Ahead || takes_.contains(recording.sound);
        if (wanted && loadAnotherTake(recording.sound)) return;
    }
}

bool SoundBank::loadAnotherTake(Sound sound) {
    const Recording& recording = *std::ranges::find_if(
        recordings, [&](const Recording& each) { return each.sound == sound; });
    Takes& takes = takes_[sound];
    if (takes.filesTried == recording.takes) return false;
    sf::SoundBuffer& buffer = takes.buffers.emplace_back();
    const bool loaded = assets_.load(
        fmt::format("sounds/{}-{}.ogg", recording.name, ++takes.filesTried),
        [&](const std::string& bytes) {
            return isIntactOgg(bytes) && buffer.loadFromMemory(bytes.data(), bytes.size());
        });
    if (!loaded) takes.buffers.pop_back();
    return true;
}

const sf::SoundBuffer* SoundBank::nextTake(Sound sound, Random& random) {
    Takes& takes = takes_[sound];
    if (takes.buffers.empty()) loadAnotherTake(sound);
    const int count = static_cast<int>(takes.buffers.size());
    if (count == 0) return nullptr;
    if (count > 1) takes.last = (takes.last + random.between(1, count - 1)) % count;
    return &takes.buffers[takes.last];
}

}  // namespace battleship

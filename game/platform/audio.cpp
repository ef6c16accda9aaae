#include "game/platform/audio.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <list>
#include <optional>
#include <utility>
#include <vector>

#include <SFML/Audio.hpp>

#include "game/media/ambience.hpp"
#include "game/media/geometry.hpp"
#include "game/media/ogg.hpp"
#include "game/media/reconnecting_speaker.hpp"
#include "game/platform/quiet_standard_error.hpp"
#include "game/platform/sfml_compat.hpp"
#include "game/platform/sound_bank.hpp"

namespace battleship {
namespace {

constexpr std::size_t mostVoices = 24;
constexpr float fadeSeconds = 1.2F;
constexpr float duckedLevel = 0.35F;
constexpr float hushedLevel = 0.05F;
constexpr float duckRecoverySeconds = 1.8F;
/// A loud sound turns down those that follow within about this long, so a broadside does not clip.
constexpr float crowdingRecoverySeconds = 1.8F;

bool isLoud(Sound sound) {
    constexpr std::array loud{Sound::Gun,       Sound::Explosion,  Sound::Sinking,
                              Sound::Splash,    Sound::Straddle,   Sound::Broadside,
                              Sound::AirStrike, Sound::TorpedoHit, Sound::BreakUp};
    return std::ranges::count(loud, sound) > 0;
}

/// These have a tune to hold, or must keep time with the picture.
bool keepsItsPitch(Sound sound) {
    constexpr std::array tuned{Sound::Victory,  Sound::Defeat,  Sound::Alarm,     Sound::Ready,
                               Sound::Sonar,    Sound::Contact, Sound::Broadside, Sound::AirStrike,
                               Sound::LastShot, Sound::Star,    Sound::Medal,     Sound::Promotion,
                               Sound::Demotion, Sound::Best,    Sound::Advance,   Sound::Champion};
    return std::ranges::count(tuned, sound) > 0;
}

/// The share of the music that is left as a sound begins.
float musicUnder(Sound sound) {
    if (sound == Sound::LastShot) return hushedLevel;
    constexpr std::array ducking{Sound::Explosion, Sound::Sinking, Sound::BreakUp};
    return std::ranges::count(ducking, sound) > 0 ? duckedLevel : 1;
}

/// A file streamed round and round. One that cannot be read is reported, and stays silent.
class Loop final : public Ambience::Stream {
public:
    Loop(const Assets& assets, std::string_view name) {
        loaded_ = assets.load(name, [&](std::string& bytes) {
            file_ = std::move(bytes);
            return isIntactOgg(file_) && music_.openFromMemory(file_.data(), file_.size());
        });
        compat::setLooping(music_);
    }

    void playAt(float volume) override { run(volume > 0, volume); }

    void run(bool running, float volume) {
        if (!loaded_) return;
        music_.setVolume(100 * volume);
        if (running && !running_) music_.play();
        if (!running && running_) music_.pause();
        running_ = running;
    }

private:
    std::string file_;
    sf::Music music_;
    bool loaded_ = false;
    bool running_ = false;
};

/// A piece of music that fades towards a level, and rests while it cannot be heard.
class Tune {
public:
    Tune(const Assets& assets, std::string_view name) : loop_(assets, name) {}

    void fadeTowards(float level, float seconds) {
        level_ += std::clamp(level - level_, -seconds / fadeSeconds, seconds / fadeSeconds);
    }
    float level() const { return level_; }
    void run(bool running, float volume) { loop_.run(running, level_ * volume); }

private:
    Loop loop_;
    float level_ = 0;
};

/// A silent loop, which plays for as long as there is a device. Without one SFML 2 spins on every
/// music stream, so the streams must never outlast it.
class DeviceProbe {
public:
    DeviceProbe() {
        constexpr unsigned rate = 44100;
        if (!compat::loadMono(silence_, std::vector<std::int16_t>(rate / 10), rate)) return;
        sound_.emplace(silence_);
        compat::setLooping(*sound_);
        sound_->setVolume(0);
        sound_->play();
    }

    bool isPlaying() const { return sound_ && sound_->getStatus() == sf::Sound::Status::Playing; }

private:
    sf::SoundBuffer silence_;
    std::optional<sf::Sound> sound_;
};

class Mixer final : public Speaker {
public:
    Mixer(std::unique_ptr<DeviceProbe> probe, const Assets& assets)
        : probe_(std::move(probe)),
          bank_(assets),
          ambience_(
              [&assets](const std::string& file) { return std::make_unique<Loop>(assets, file); }),
          menu_(assets, "music/menu.ogg"),
          battle_(assets, "music/battle.ogg"),
          climax_(assets, "music/climax.ogg") {}

    void play(Sound sound, float pan) override {
        const SoundBank::Take take = bank_.nextTake(sound, random_);
        if (take == nullptr || volumes_.effects <= 0) return;
        if (voices_.size() == mostVoices) voices_.pop_front();
        Voice& voice =
            voices_.emplace_back(take, isLoud(sound) ? 1 / std::sqrt(1 + crowding_) : 1.0F);
        if (isLoud(sound)) crowding_ += 2;
        duck_ = std::min(duck_, musicUnder(sound));

        const Vec2 bearing = Vec2::towards(pan * pi / 7);
        voice.sound.setRelativeToListener(true);
        voice.sound.setPosition({bearing.y, 0, -bearing.x});
        if (!keepsItsPitch(sound))
            voice.sound.setPitch(mix(0.95F, 1.05F, toFloat(random_.fraction())));
        voice.sound.setVolume(100 * voice.gain * volumes_.effects);
        voice.sound.play();
    }

    void update(float seconds, const MusicMix& wanted, const Volumes& volumes) override {
        volumes_ = volumes;
        bank_.loadSome();
        voices_.remove_if([](const Voice& voice) {
            return voice.sound.getStatus() == sf::Sound::Status::Stopped;
        });
        for (Voice& voice : voices_) voice.sound.setVolume(100 * voice.gain * volumes.effects);
        crowding_ *= std::exp(-seconds / crowdingRecoverySeconds * 3);
        duck_ = std::min(1.0F, duck_ + seconds * (1 - duckedLevel) / duckRecoverySeconds);

        // The weather gives way half as far as the music.
        ambience_.update(seconds, wanted.ambience, volumes.effects * mix(duck_, 1.0F, 0.5F));
        menu_.fadeTowards(wanted.menu, seconds);
        battle_.fadeTowards(wanted.battle, seconds);
        climax_.fadeTowards(wanted.climax, seconds);
        const float music = volumes.music * duck_;
        menu_.run(menu_.level() * music > 0, music);
        // The climax is a layer over the battle bed, so the two start and stop together.
        for (Tune* layer : {&battle_, &climax_}) layer->run(battle_.level() * music > 0, music);
    }

    bool isCutOff() const override { return !probe_->isPlaying(); }

private:
    struct Voice {
        Voice(SoundBank::Take played, float loudness)
            : take(std::move(played)), sound(*take), gain(loudness) {}
        SoundBank::Take take;
        sf::Sound sound;
        float gain;
    };

    std::unique_ptr<DeviceProbe> probe_;
    SoundBank bank_;
    std::list<Voice> voices_;
    Ambience ambience_;
    Tune menu_;
    Tune battle_;
    Tune climax_;
    Volumes volumes_;
    Random random_{0};
    float duck_ = 1;
    float crowding_ = 0;
};

std::unique_ptr<DeviceProbe> startProbe() {
    const QuietStandardError quiet;
    auto probe = std::make_unique<DeviceProbe>();
    if (!probe->isPlaying()) probe.reset();
    return probe;
}

std::unique_ptr<Speaker> openMixer(const Assets& assets) {
    auto probe = startProbe();
    if (!probe) return nullptr;
    return std::make_unique<Mixer>(std::move(probe), assets);
}

}  // namespace

std::unique_ptr<Speaker> openSpeaker(const Assets& assets) {
    // Whatever matters is reported in the game's own words.
    sf::err().rdbuf(nullptr);
    auto mixer = openMixer(assets);
    if (!mixer) return nullptr;
    return std::make_unique<ReconnectingSpeaker>(std::move(mixer),
                                                 [&assets] { return openMixer(assets); });
}

}  // namespace battleship

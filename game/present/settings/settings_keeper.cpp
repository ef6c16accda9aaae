#include "game/present/settings/settings_keeper.hpp"

#include <utility>

#include "engine/io/files/safe_write.hpp"
#include "engine/io/stored/player_files.hpp"
#include "engine/io/system.hpp"

namespace battleship {
namespace {

/// Only what the player changed is written: an override must not outlive this run, and another copy
/// of the game may have changed the rest.
Settings withChanges(const Settings& stored, const Settings& before, const Settings& after) {
    Settings merged = after;
    const auto mergeField = [&](auto field) {
        if (after.*field == before.*field) merged.*field = stored.*field;
    };
    const auto merge = [&](auto... fields) { (mergeField(fields), ...); };
    merge(&Settings::masterVolume, &Settings::musicVolume, &Settings::effectsVolume,
          &Settings::muted, &Settings::speed, &Settings::reducedMotion, &Settings::fullscreen,
          &Settings::windowSize, &Settings::quality, &Settings::notation, &Settings::weather,
          &Settings::rules, &Settings::level, &Settings::blueLevel, &Settings::redLevel,
          &Settings::twoPlayerRules, &Settings::watchedRules, &Settings::lastFleet,
          &Settings::playerNames, &Settings::networkName, &Settings::networkRules,
          &Settings::broker, &Settings::hostsThroughBroker, &Settings::language,
          &Settings::plainRules);
    return merged;
}

}  // namespace

SettingsKeeper::SettingsKeeper(Folders folders, const Overrides& overrides, Warnings& warnings)
    : folders_(std::move(folders)), warnings_(warnings) {
    clearStaleTemporaries(folders_.playerConfig, nameOf(settingsFile(folders_).filename()));
    const Stored<Settings> stored = loadSettings(folders_);
    warnings_.tellOnce(stored.warning);
    baseline_ = current_ = lastSeen_ = overrides.appliedTo(stored.value);
}

void SettingsKeeper::update(float seconds) {
    constexpr float pauseSeconds = 0.4F;
    quietFor_ = current_ == lastSeen_ ? quietFor_ + seconds : 0;
    lastSeen_ = current_;
    if (quietFor_ >= pauseSeconds) save();
}

void SettingsKeeper::save() {
    if (current_ == baseline_ || current_ == lastTried_) return;
    lastTried_ = current_;
    const Stored<Settings> stored = loadSettings(folders_);
    warnings_.tellOnce(stored.warning);
    const Settings kept = withChanges(stored.value, baseline_, current_);
    if (stored.mayBeReplaced && warnings_.noteWrite(saveSettings(folders_, kept)))
        baseline_ = current_;
}

}  // namespace battleship

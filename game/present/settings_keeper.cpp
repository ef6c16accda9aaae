#include "game/present/settings_keeper.hpp"

#include <utility>

#include "engine/io/stored/settings_file.hpp"

namespace battleship {

SettingsKeeper::SettingsKeeper(Folders folders, const Overrides& overrides, Warn warn)
    : folders_(std::move(folders)), warn_(std::move(warn)) {
    const Stored<Settings> loaded = loadSettings(folders_);
    if (loaded.warning) warn_(*loaded.warning);
    stored_ = loaded.value;
    baseline_ = current_ = lastSeen_ = overrides.appliedTo(stored_);
}

void SettingsKeeper::update(float seconds) {
    constexpr float pauseSeconds = 0.4F;
    quietFor_ = std::exchange(lastSeen_, current_) == current_ ? quietFor_ + seconds : 0;
    if (quietFor_ >= pauseSeconds) save();
}

void SettingsKeeper::save() {
    if (current_ == baseline_) return;
    Settings kept = current_;
    // An override that the player has left alone must not outlive this run.
    const auto keepStoredUnlessChanged = [&](auto... fields) {
        ((kept.*fields =
              current_.*fields == baseline_.*fields ? stored_.*fields : current_.*fields),
         ...);
    };
    keepStoredUnlessChanged(&Settings::rules, &Settings::level, &Settings::blueLevel,
                            &Settings::redLevel, &Settings::speed, &Settings::muted);
    stored_ = kept;
    baseline_ = current_;
    if (const auto problem = saveSettings(folders_, stored_)) warn_(*problem);
}

}  // namespace battleship

#pragma once

#include <optional>
#include <string>

#include "engine/io/files/folders.hpp"
#include "engine/io/stored/settings.hpp"
#include "game/present/settings/overrides.hpp"
#include "game/present/storage/warnings.hpp"

namespace battleship {

/// Owns the settings in force, and saves what the player changes.
class SettingsKeeper {
public:
    SettingsKeeper(Folders folders, const Overrides& overrides, Warnings& warnings);

    Settings& settings() { return current_; }
    /// Saves once the changes pause, so that a dragged slider makes one write.
    void update(float seconds);
    void save();

private:
    Folders folders_;
    Warnings& warnings_;
    /// The settings in force when they were last loaded or saved.
    Settings baseline_;
    Settings current_;
    Settings lastSeen_;
    /// Changes that could not be saved are tried again with the next, not at every frame.
    std::optional<Settings> lastTried_;
    float quietFor_ = 0;
};

}  // namespace battleship

#pragma once

#include <optional>
#include <string>

#include "engine/io/files/folders.hpp"
#include "engine/io/stored/settings.hpp"
#include "game/present/logbook.hpp"
#include "game/present/overrides.hpp"

namespace battleship {

/// Owns the settings in force, and saves what the player changes.
class SettingsKeeper {
public:
    SettingsKeeper(Folders folders, const Overrides& overrides, Warn warn);

    Settings& settings() { return current_; }
    /// Saves once the changes pause, so that a dragged slider makes one write.
    void update(float seconds);
    void save();

private:
    Folders folders_;
    Warn warn_;
    Settings stored_;
    /// The settings in force when `stored_` was last brought up to date.
    Settings baseline_;
    Settings current_;
    Settings lastSeen_;
    float quietFor_ = 0;
};

}  // namespace battleship

#pragma once

#include <optional>
#include <string>

#include "engine/io/folders.hpp"
#include "engine/io/settings.hpp"
#include "game/present/logbook.hpp"

namespace battleship {

/// What the command line asks for, for this run only. An empty id is one that was not given.
struct Overrides {
    std::string rules{};
    std::string level{};
    std::string blueLevel{};
    std::optional<float> speed{};
    bool mute = false;

    Settings appliedTo(Settings settings) const;
};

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

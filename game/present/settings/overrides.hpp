#pragma once

#include <optional>
#include <string>

#include "engine/io/stored/settings.hpp"

namespace battleship {

/// What the command line asks for, for this run only. An empty id is one that was not given.
struct Overrides {
    std::string rules{};
    std::string level{};
    std::string blueLevel{};
    PerSide<std::string> playerNames{};
    std::string networkName{};
    std::optional<float> speed{};
    bool mute = false;
    bool windowed = false;

    Settings appliedTo(Settings settings) const {
        if (!rules.empty())
            settings.rules = settings.plainRules = settings.twoPlayerRules = settings.watchedRules =
                settings.networkRules = rules;
        if (!networkName.empty()) settings.networkName = networkName;
        if (!level.empty()) settings.level = settings.redLevel = level;
        if (!blueLevel.empty()) settings.blueLevel = blueLevel;
        for (const Side side : bothSides) {
            if (!playerNames[side].empty()) settings.playerNames[side] = playerNames[side];
        }
        settings.speed = speed.value_or(settings.speed);
        settings.muted = settings.muted || mute;
        settings.fullscreen = settings.fullscreen && !windowed;
        return settings;
    }
};

}  // namespace battleship

#include "game/present/settings/overrides.hpp"

namespace battleship {

Settings Overrides::appliedTo(Settings settings) const {
    if (!rules.empty()) settings.rules = settings.twoPlayerRules = settings.watchedRules = rules;
    if (!level.empty()) settings.level = settings.redLevel = level;
    if (!blueLevel.empty()) settings.blueLevel = blueLevel;
    settings.speed = speed.value_or(settings.speed);
    settings.muted = settings.muted || mute;
    settings.fullscreen = settings.fullscreen && !windowed;
    return settings;
}

}  // namespace battleship

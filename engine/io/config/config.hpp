#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "engine/ai/level.hpp"
#include "engine/campaign/campaign.hpp"
#include "engine/io/config/weather.hpp"
#include "engine/io/files/file_faults.hpp"
#include "engine/io/files/folders.hpp"
#include "engine/rules/rules.hpp"

namespace battleship {

enum class Occasion {
    Hit,
    Miss,
    Sinking,
    Streak,
    Victory,
    Defeat,
    // Only a commander speaks of the rest.
    Opening,
    /// The other side has missed, hit, sunk a ship, or sunk all but one.
    Spared,
    Struck,
    Loss,
    LastShip,
    /// Of the speaker's own weapons.
    Strike,
    Torpedo,
    Contact,
    Clear,
};

/// An occasion that is listed has at least one remark.
using Messages = std::map<Occasion, std::vector<std::string>>;

/// How the outside bots are started. Only the player's own ai.json can fill it.
struct BotCommands {
    /// Where that file is, and where they run.
    std::filesystem::path folder{};
    /// The program and its arguments, by the id of a level.
    std::map<std::string, std::vector<std::string>> byLevel{};
    /// False until the shipped file has been read, since that may hold none.
    bool areAccepted = false;
};

/// What the config files hold, in the files' order. No list is empty.
struct Config {
    /// The first is the default.
    std::vector<SharedRules> ruleSets;
    std::vector<Level> levels;
    /// The crew's, for each occasion that a crew speaks of.
    Messages messages;
    /// Those for which the player has written the crew's remarks.
    std::set<Occasion> playersOccasions{};
    /// The commanders', by the id of their level.
    std::map<std::string, Messages> voices{};
    /// Where no level has this id, the first is the default.
    std::string defaultLevelId{};
    /// The shipped weapons as they were shipped, for custom rules to choose from.
    std::vector<Weapon> standardWeapons{};
    std::vector<Weather> weathers{};
    /// Where no weather has this id, the menus stand on the first.
    std::string menuWeatherId{};
    /// It may have no missions. Each commander and weather that one names is among those above.
    Campaign campaign{};
    BotCommands bots{};

    /// Null for an unknown id.
    SharedRules findRules(std::string_view id) const;
    const Level* findLevel(std::string_view id) const;
    const Level& defaultLevel() const;
    /// An outside bot that a stored file names can play only if the config still has it.
    Fallible<> checkCanPlay(const Level& level) const;
    const Weather* findWeather(std::string_view id) const;
    const Weather& menuWeather() const;
};

struct LoadedConfig {
    /// Always playable: a faulty file gives way to its defaults.
    Config config;
    /// Each names the file, the key or line, and what was expected.
    Faults faults;
};

/// Reads the shipped files and lays the player's own over them, key by key.
LoadedConfig loadConfig(const Folders& folders);

}  // namespace battleship

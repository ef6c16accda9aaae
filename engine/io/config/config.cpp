#include "engine/io/config/config.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "engine/io/config/config_files.hpp"
#include "engine/io/system.hpp"
#include "engine/text/unicode.hpp"

namespace battleship {
namespace {

namespace fs = std::filesystem;

struct ConfigFile {
    std::string_view name;
    void (*read)(ObjectReader&, Config&);
    /// Null for a file that the game can do without.
    void (*useBuiltIn)(Config&);
};

constexpr std::array<ConfigFile, 6> configFiles{{
    {rulesFileName, readRulesFile, useBuiltInRules},
    {levelsFileName, readLevelsFile, useBuiltInLevel},
    {messagesFileName, readMessagesFile, useBuiltInMessages},
    {voicesFileName, readVoicesFile, nullptr},
    {weatherFileName, readWeatherFile, useBuiltInWeather},
    {campaignFileName, readCampaignFile, nullptr},
}};

/// A file is taken whole or not at all. Returns whether it was taken.
bool layOver(LoadedConfig& loaded, const fs::path& folder, const ConfigFile& file) {
    Config changed = loaded.config;
    const Faults faults = ObjectReader::readFile(folder / file.name, [&](ObjectReader& reader) {
                              file.read(reader, changed);
                          }).listed();
    loaded.faults.insert(loaded.faults.end(), faults.begin(), faults.end());
    if (faults.empty()) loaded.config = std::move(changed);
    return faults.empty();
}

void readShipped(LoadedConfig& loaded, const fs::path& folder, const ConfigFile& file) {
    if (file.useBuiltIn != nullptr) {
        if (!layOver(loaded, folder, file)) file.useBuiltIn(loaded.config);
    } else if (!isAbsent(folder / file.name)) {
        layOver(loaded, folder, file);
    }
}

bool shippedArePlayersOwn(const Folders& folders) {
    std::error_code ignored;
    return fs::equivalent(folders.playerConfig, folders.shippedConfig, ignored);
}

bool playerHasOwn(const Folders& folders, const ConfigFile& file) {
    return !folders.playerConfig.empty() && !shippedArePlayersOwn(folders) &&
           existsOrIsLink(folders.playerConfig / file.name);
}

void noteStandardWeapons(Config& config) {
    const auto armed = std::ranges::find_if(config.ruleSets, &Rules::hasWeapons);
    if (armed != config.ruleSets.end()) config.standardWeapons = (*armed)->weapons.blue;
}

void checkPlayerFolder(LoadedConfig& loaded, const fs::path& folder) {
    std::error_code ignored;
    if (!fs::is_regular_file(folder, ignored)) return;
    loaded.faults.push_back(
        {nameOf(folder), 0, phrase("expected a folder of config files, found a file")});
}

}  // namespace

SharedRules Config::findRules(std::string_view id) const {
    for (const SharedRules& rules : ruleSets) {
        if (rules->id == id) return rules;
    }
    return nullptr;
}

const Level* Config::findLevel(std::string_view id) const {
    for (const Level& level : levels) {
        if (level.id == id) return &level;
    }
    return nullptr;
}

const Level& Config::defaultLevel() const {
    const Level* marked = findLevel(defaultLevelId);
    return marked != nullptr ? *marked : levels.front();
}

Fallible<> Config::checkCanPlay(const Level& level) const {
    if (!level.isOutsideBot() || bots.byLevel.contains(level.id)) return {};
    return failure("the outside bot {id} is needed, and your ai.json has no command for it",
                   inQuotes(level.id));
}

const Weather* Config::findWeather(std::string_view id) const {
    const auto found = std::ranges::find(weathers, id, &Weather::id);
    return found != weathers.end() ? &*found : nullptr;
}

const Weather& Config::menuWeather() const {
    const Weather* marked = findWeather(menuWeatherId);
    return marked != nullptr ? *marked : weathers.front();
}

LoadedConfig loadConfig(const Folders& folders) {
    LoadedConfig loaded;
    checkPlayerFolder(loaded, folders.playerConfig);
    loaded.config.bots = {.folder = folders.playerConfig,
                          .areAccepted = shippedArePlayersOwn(folders)};
    bool shippedAreSound = true;
    for (const ConfigFile& file : configFiles) {
        // The campaign builds on the other files, and would only repeat their faults.
        if (file.name == campaignFileName && !shippedAreSound) continue;
        const std::size_t faultsBefore = loaded.faults.size();
        readShipped(loaded, folders.shippedConfig, file);
        shippedAreSound = shippedAreSound && loaded.faults.size() == faultsBefore;
        if (file.name == rulesFileName) noteStandardWeapons(loaded.config);
        if (file.name == levelsFileName) loaded.config.bots.areAccepted = true;
        if (playerHasOwn(folders, file)) layOver(loaded, folders.playerConfig, file);
    }
    return loaded;
}

}  // namespace battleship

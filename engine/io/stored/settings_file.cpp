#include "engine/io/json/fleet_json.hpp"
#include "engine/io/json/json_writing.hpp"
#include "engine/io/stored/player_files.hpp"

namespace battleship {
namespace {

constexpr Range percent{0, 100};
constexpr Range windowSide{0, 100'000};
constexpr Range idLength{0, 40};

const std::vector<Named<Quality>> qualityNames{{"automatic", Quality::Automatic},
                                               {"high", Quality::High},
                                               {"medium", Quality::Medium},
                                               {"low", Quality::Low}};
const std::vector<Named<Notation>> notationNames{{"letters", Notation::Letters},
                                                 {"numbers", Notation::Numbers}};

void readSettings(ObjectReader& file, Settings& settings, int format) {
    file.readNumber("master_volume", settings.masterVolume, percent);
    file.readNumber("music_volume", settings.musicVolume, percent);
    file.readNumber("effects_volume", settings.effectsVolume, percent);
    file.readFlag("muted", settings.muted);
    double speed = settings.speed;
    // `slowestSpeed` as a double is a little over 0.1, and would refuse it.
    file.readReal("speed", speed, 0.1, instantSpeed);
    settings.speed = static_cast<float>(speed);
    file.readFlag("reduced_motion", settings.reducedMotion);
    file.readFlag("fullscreen", settings.fullscreen);
    file.readObject("window", [&](ObjectReader& entry) {
        WindowSize& size = settings.windowSize.emplace();
        entry.readNumber("width", size.width, windowSide);
        entry.readNumber("height", size.height, windowSide);
    });
    file.readChoice("quality", settings.quality, qualityNames);
    file.readChoice("coordinates", settings.notation, notationNames);
    file.readText("language", settings.language, idLength);
    file.readText("weather", settings.weather, idLength);
    file.readText("rules", settings.rules, idLength);
    file.readText("level", settings.level, idLength);
    file.readText("blue_level", settings.blueLevel, idLength);
    file.readText("red_level", settings.redLevel, idLength);
    file.readText("plain_rules", settings.plainRules, idLength);
    file.readText("two_player_rules", settings.twoPlayerRules, idLength);
    file.readText("watched_rules", settings.watchedRules, idLength);
    file.readText("blue_name", settings.playerNames.blue, {0, longestPlayerName});
    file.readText("red_name", settings.playerNames.red, {0, longestPlayerName});
    file.readText("network_name", settings.networkName, {0, longestNetworkName});
    file.readText("network_rules", settings.networkRules, idLength);
    file.readText("broker", settings.broker, {0, longestBroker});
    file.readFlag("hosts_through_broker", settings.hostsThroughBroker);
    readFleet(file, "last_fleet", settings.lastFleet, format);
}

}  // namespace

std::filesystem::path settingsFile(const Folders& folders) {
    return fileIn(folders.playerConfig, "settings.json");
}

Stored<Settings> loadSettings(const Folders& folders) {
    return loadStored<Settings>(settingsFile(folders), readSettings);
}

Fallible<> saveSettings(const Folders& folders, const Settings& settings) {
    Json content{{"master_volume", settings.masterVolume},
                 {"music_volume", settings.musicVolume},
                 {"effects_volume", settings.effectsVolume},
                 {"muted", settings.muted},
                 {"speed", settings.speed},
                 {"reduced_motion", settings.reducedMotion},
                 {"fullscreen", settings.fullscreen},
                 {"quality", jsonChoice(settings.quality, qualityNames)},
                 {"coordinates", jsonChoice(settings.notation, notationNames)},
                 {"rules", settings.rules},
                 {"level", settings.level},
                 {"blue_level", settings.blueLevel},
                 {"red_level", settings.redLevel},
                 {"two_player_rules", settings.twoPlayerRules},
                 {"watched_rules", settings.watchedRules},
                 {"last_fleet", toJson(settings.lastFleet)}};
    if (!settings.plainRules.empty()) content["plain_rules"] = settings.plainRules;
    if (!settings.language.empty()) content["language"] = settings.language;
    if (!settings.playerNames.blue.empty()) content["blue_name"] = settings.playerNames.blue;
    if (!settings.playerNames.red.empty()) content["red_name"] = settings.playerNames.red;
    if (!settings.networkName.empty()) content["network_name"] = settings.networkName;
    if (!settings.networkRules.empty()) content["network_rules"] = settings.networkRules;
    if (!settings.broker.empty()) content["broker"] = settings.broker;
    if (settings.hostsThroughBroker) content["hosts_through_broker"] = true;
    if (settings.weather != randomWeather) content["weather"] = settings.weather;
    if (const auto& size = settings.windowSize)
        content["window"] = {{"width", size->width}, {"height", size->height}};
    return saveStored(settingsFile(folders), content);
}

}  // namespace battleship

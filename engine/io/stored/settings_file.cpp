#include "engine/io/stored/settings_file.hpp"

#include "engine/io/json/fleet_json.hpp"

namespace battleship {
namespace {

constexpr int settingsFormat = 2;
constexpr Range percent{0, 100};
constexpr Range windowSide{0, 100'000};
constexpr Range idLength{0, 24};

const std::vector<Named<Quality>> qualityNames{{"automatic", Quality::Automatic},
                                               {"high", Quality::High},
                                               {"medium", Quality::Medium},
                                               {"low", Quality::Low}};
const std::vector<Named<Notation>> notationNames{{"letters", Notation::Letters},
                                                 {"numbers", Notation::Numbers}};

void readSettings(ObjectReader& file, Settings& settings) {
    file.readNumber("master_volume", settings.masterVolume, percent);
    file.readNumber("music_volume", settings.musicVolume, percent);
    file.readNumber("effects_volume", settings.effectsVolume, percent);
    file.readFlag("muted", settings.muted);
    double speed = settings.speed;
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
    file.readText("rules", settings.rules, idLength);
    file.readText("level", settings.level, idLength);
    file.readText("blue_level", settings.blueLevel, idLength);
    file.readText("red_level", settings.redLevel, idLength);
    file.readText("two_player_rules", settings.twoPlayerRules, idLength);
    file.readText("watched_rules", settings.watchedRules, idLength);
    readFleet(file, "last_fleet", settings.lastFleet);
}

}  // namespace

std::filesystem::path settingsFile(const Folders& folders) {
    return fileIn(folders.playerConfig, "settings.json");
}

Stored<Settings> loadSettings(const Folders& folders) {
    return loadStored<Settings>(settingsFile(folders), settingsFormat, readSettings);
}

std::optional<std::string> saveSettings(const Folders& folders, const Settings& settings) {
    JsonValue::Object content{{"master_volume", json(settings.masterVolume)},
                              {"music_volume", json(settings.musicVolume)},
                              {"effects_volume", json(settings.effectsVolume)},
                              {"muted", json(settings.muted)},
                              {"speed", json(settings.speed)},
                              {"reduced_motion", json(settings.reducedMotion)},
                              {"fullscreen", json(settings.fullscreen)},
                              {"quality", jsonChoice(settings.quality, qualityNames)},
                              {"coordinates", jsonChoice(settings.notation, notationNames)},
                              {"rules", json(settings.rules)},
                              {"level", json(settings.level)},
                              {"blue_level", json(settings.blueLevel)},
                              {"red_level", json(settings.redLevel)},
                              {"two_player_rules", json(settings.twoPlayerRules)},
                              {"watched_rules", json(settings.watchedRules)},
                              {"last_fleet", json(settings.lastFleet)}};
    if (const auto& size = settings.windowSize) {
        content.push_back(
            {"window", jsonObject({{"width", json(size->width)}, {"height", json(size->height)}})});
    }
    return saveStored(settingsFile(folders), settingsFormat, content);
}

}  // namespace battleship

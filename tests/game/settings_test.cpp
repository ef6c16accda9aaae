#include <doctest/doctest.h>
#include <fmt/format.h>

#include "engine/io/stored/player_files.hpp"
#include "game/present/settings/settings_keeper.hpp"
#include "tests/support/player.hpp"
#include "tests/support/text.hpp"

namespace battleship {
namespace {

struct SettingsHome {
    SettingsKeeper keeper(const Overrides& overrides = {}) { return {folders, overrides, voice}; }

    ScratchFolder folder;
    Folders folders{.playerConfig = folder.path()};
    std::vector<std::string> warnings;
    Warnings voice{[this](const std::string& warning) { warnings.push_back(warning); }};
};

TEST_CASE("settings of each format open whole, and the latest are written back the same") {
    SettingsHome home;
    Settings expected{.masterVolume = 65,
                      .musicVolume = 20,
                      .effectsVolume = 90,
                      .muted = true,
                      .speed = 2,
                      .reducedMotion = true,
                      .fullscreen = true,
                      .quality = Quality::Medium,
                      .notation = Notation::Numbers,
                      .rules = "salvo",
                      .level = "captain",
                      .blueLevel = "beginner",
                      .lastFleet = {{"Carrier", {cellAt("B3"), Axis::Down, 5}},
                                    {"Destroyer", {cellAt("H10"), Axis::Across, 2}}}};
    home.folder.write("settings.json", fixture("settings-1.json"));
    CHECK(loadSettings(home.folders).value == expected);

    expected.windowSize = {1400, 900};
    expected.redLevel = "admiral";
    expected.twoPlayerRules = "classic";
    expected.watchedRules = "sea-battle";
    for (const char* name : {"settings-2.json", "settings-3.json", "settings-4.json"}) {
        home.folder.write("settings.json", fixture(name));
        CHECK(loadSettings(home.folders).value == expected);
    }
    REQUIRE(saveSettings(home.folders, expected));
    CHECK(contentsOf(home.folder.path() / "settings.json") == fixture("settings-4.json"));
}

TEST_CASE("two copies of the game each keep the settings that the other changed") {
    SettingsHome home;
    SettingsKeeper first = home.keeper();
    SettingsKeeper second = home.keeper();
    first.settings().musicVolume = 5;
    first.save();
    second.settings().reducedMotion = true;
    second.save();
    CHECK(home.keeper().settings() == Settings{.musicVolume = 5, .reducedMotion = true});
}

TEST_CASE("watching or playing a friend leaves Quick battle's rule set as it was") {
    Player player({}, {.speed = instantSpeed});
    player.clickEach("cvc rules-salvo back pvp rules-classic back");
    CHECK(player.sees("Pacific · Expert"));
    player.clickEach("pvp start ready");
    CHECK(player.sees("Classic: One shot"));
}

TEST_CASE("what the player changes is kept, and what the command line overrides is not") {
    SettingsHome home;
    SettingsKeeper keeper =
        home.keeper({.rules = "salvo", .level = "beginner", .speed = 4.0F, .mute = true});
    keeper.settings().level = "captain";
    keeper.settings().musicVolume = 5;
    keeper.update(1);
    keeper.update(1);
    CHECK(home.keeper().settings() == Settings{.musicVolume = 5, .level = "captain"});
    CHECK(home.warnings.empty());
}

TEST_CASE("a newer settings file is reported once, and left as it is") {
    SettingsHome home;
    const std::string content = R"({"format": 99, "hologram": true})";
    home.folder.write("settings.json", content);
    SettingsKeeper keeper = home.keeper();
    keeper.settings().muted = true;
    keeper.save();
    CHECK(contentsOf(home.folder.path() / "settings.json") == content);
    REQUIRE(home.warnings.size() == 1);
    CHECK(mentions(home.warnings[0], "newer version"));
}

TEST_CASE("a damaged settings file is reported and set aside, never overwritten") {
    SettingsHome home;
    for (const std::string content :
         {R"({"format": 1, "muted": tr)", R"({"format": 1, "speed": -1})"}) {
        home.folder.write("settings.json", content);
        SettingsKeeper keeper = home.keeper();
        keeper.settings().muted = true;
        keeper.save();
        CHECK(contentsOf(home.folder.path() / fmt::format("settings.json.unreadable-{}",
                                                          home.warnings.size())) == content);
    }
}

TEST_CASE("the Settings screen works by mouse and by keyboard") {
    Player player;
    player.click("settings");
    player.choose("speed", 4, 5);
    player.choose("motion", 1, 2);
    player.choose("quality", 3, 4);
    player.choose("notation", 1, 2);
    player.choose("music", 0, 50);
    CHECK(player.settings == Settings{.musicVolume = 0,
                                      .speed = instantSpeed,
                                      .reducedMotion = true,
                                      .quality = Quality::Low,
                                      .notation = Notation::Numbers});
    for (const Key key : {Key::Tab, Key::Down, Key::Right, Key::Down, Key::Left, Key::Escape})
        player.press(key);
    CHECK(player.settings.muted);
    CHECK(player.settings.masterVolume == 75);
    player.type("m");
    CHECK_FALSE(player.settings.muted);
    CHECK(player.at("Menu"));
}

TEST_CASE("with reduced motion the boards never shake") {
    const auto shakes = [](bool reducedMotion) {
        Player watcher({.seed = 1, .mode = Mode::ComputerVsComputer},
                       {.reducedMotion = reducedMotion});
        const Vec2 atRest = watcher.find("J");
        while (watcher.speaker.count(Sound::Explosion) == 0) watcher.wait(0.05F);
        return watcher.find("J") != atRest;
    };
    CHECK(shakes(false));
    CHECK_FALSE(shakes(true));
}

TEST_CASE("sound is on, and the computer answers no slower") {
    const auto framesToTheEnd = [](bool muted) {
        Player watcher({.seed = 2, .mode = Mode::ComputerVsComputer}, {.muted = muted});
        int frames = 0;
        for (; watcher.at("Spectating"); ++frames) watcher.wait(0.05F);
        return frames;
    };
    CHECK(framesToTheEnd(false) == framesToTheEnd(true));
}

}  // namespace
}  // namespace battleship

#include <doctest/doctest.h>

#include "engine/io/stored/settings_file.hpp"
#include "game/present/quality_governor.hpp"
#include "game/present/settings_keeper.hpp"
#include "tests/support/player.hpp"
#include "tests/support/program.hpp"

namespace battleship {
namespace {

struct SettingsHome {
    SettingsKeeper keeper(const Overrides& overrides = {}) {
        return {folders, overrides,
                [this](const std::string& warning) { warnings.push_back(warning); }};
    }

    ScratchFolder folder;
    Folders folders{.playerConfig = folder.path()};
    std::vector<std::string> warnings;
};

TEST_CASE("settings of format 1 open whole, and are written back the same") {
    const std::string fixture = contentsOf(PROJECT_ROOT "/tests/fixtures/settings-1.json");
    SettingsHome home;
    home.folder.write("settings.json", fixture);
    const Settings settings = loadSettings(home.folders).value;
    CHECK(settings == Settings{65,
                               20,
                               90,
                               true,
                               2,
                               true,
                               true,
                               std::nullopt,
                               Quality::Medium,
                               Notation::Numbers,
                               "salvo",
                               "captain",
                               "beginner",
                               "",
                               {{"Carrier", {cellAt("B3"), Axis::Down, 5}},
                                {"Destroyer", {cellAt("H10"), Axis::Across, 2}}}});
    REQUIRE_FALSE(saveSettings(home.folders, settings));
    CHECK(contentsOf(home.folder.path() / "settings.json") == fixture);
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

TEST_CASE("a damaged or newer settings file is reported and set aside, never overwritten") {
    SettingsHome home;
    for (const std::string content :
         {R"({"format": 1, "muted": tr)", R"({"format": 2, "hologram": true})",
          R"({"format": 1, "speed": -1})"}) {
        home.folder.write("settings.json", content);
        SettingsKeeper keeper = home.keeper();
        keeper.settings().muted = true;
        keeper.save();
        CHECK(contentsOf(home.folder.path() / fmt::format("settings.json.unreadable-{}",
                                                          home.warnings.size())) == content);
    }
    CHECK(home.warnings.at(1).find("newer version") != std::string::npos);
}

TEST_CASE("the Settings screen works by mouse and by keyboard") {
    Player player;
    for (const std::string button :
         {"Settings", "Instant", "No shake or flash", "Low", "Numbers (x y)"})
        player.click(button);
    player.click(player.find("Music") + Vec2{190, 0});
    CHECK(player.settings == Settings{.musicVolume = 0,
                                      .speed = instantSpeed,
                                      .reducedMotion = true,
                                      .quality = Quality::Low,
                                      .notation = Notation::Numbers});
    for (const Key key : {Key::Tab, Key::Right, Key::Down, Key::Left, Key::Escape})
        player.press(key);
    CHECK(player.settings.muted);
    CHECK(player.settings.masterVolume == 75);
    player.type("m");
    CHECK_FALSE(player.settings.muted);
    CHECK(player.at("Menu"));
}

TEST_CASE("the whole game plays by keyboard alone") {
    Player player({.seed = 4}, {.speed = instantSpeed});
    for (const Key key : {Key::Down, Key::Enter, Key::Enter}) player.press(key);
    REQUIRE(player.at("Deployment"));
    for (const std::string place : {"a1", "a2", "1 3", "j6r"}) {
        player.type(place);
        player.press(Key::Enter);
    }
    for (const Key key : {Key::Left, Key::Left, Key::Enter, Key::Enter}) player.press(key);
    CHECK(player.settings.lastFleet ==
          fleetOn({"aaaaa", "bbbb", "ccc", "", "", ".......eed", ".........d", ".........d"},
                  *shippedRules("pacific")));

    for (const Cell cell : CellSet::wholeOf({}).cells()) {
        if (!player.at("Your turn")) break;
        player.type(cellName(cell, cell.x % 2 == 0 ? Notation::Letters : Notation::Numbers));
        player.press(Key::Enter);
        player.settle();
    }
    player.wait(1);
    player.press(Key::Enter);
    CHECK(player.at("Deployment"));
    CHECK(player.speaker.count(Sound::Refusal) == 0);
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

TEST_CASE("quality steps down when frames stay slow, unless the player has set it") {
    QualityGovernor governor;
    const auto run = [&](int frames, float seconds) {
        for (int frame = 0; frame < frames; ++frame) governor.noteFrame(seconds);
        return governor.qualityFor(Quality::Automatic);
    };
    run(1, 2);
    CHECK(run(500, 0.016F) == Quality::High);
    CHECK(run(60, 0.04F) == Quality::Medium);
    CHECK(run(200, 0.04F) == Quality::Low);
    CHECK(governor.qualityFor(Quality::High) == Quality::High);
}

}  // namespace
}  // namespace battleship

#include <doctest/doctest.h>

#include "engine/io/stored/player_files.hpp"
#include "tests/support/scratch_folder.hpp"

namespace battleship {
namespace {

TEST_CASE("A stored one-cell ship lies across, whatever the file says") {
    const ScratchFolder folder;
    folder.write("settings.json", R"({"format": 1, "last_fleet": [
        {"name": "Raft", "length": 1, "cell": "B2", "axis": "down"}]})");
    CHECK(loadSettings({.playerConfig = folder.path()}).value.lastFleet.at(0).berth ==
          Berth{{1, 1}, Axis::Across, 1});
}

TEST_CASE("The window's size is stored") {
    const ScratchFolder folder;
    const Folders folders{.playerConfig = folder.path()};
    REQUIRE(saveSettings(folders, {.windowSize = WindowSize{1400, 900}}));
    CHECK(loadSettings(folders).value.windowSize == WindowSize{1400, 900});
}

TEST_CASE("The level last watched as Red is stored apart from the player's opponent") {
    const ScratchFolder folder;
    const Folders folders{.playerConfig = folder.path()};
    const Settings settings{.level = "beginner", .redLevel = "admiral"};
    REQUIRE(saveSettings(folders, settings));
    CHECK(loadSettings(folders).value == settings);
}

TEST_CASE("The weather setting is optional, and an unknown one loses no other setting") {
    const ScratchFolder folder;
    const Folders folders{.playerConfig = folder.path()};
    folder.write("settings.json", R"({"format": 1, "music_volume": 12})");
    CHECK(loadSettings(folders).value.weather == "random");
    folder.write("settings.json", R"({"format": 1, "weather": "hail", "music_volume": 12})");
    CHECK(loadSettings(folders).value.musicVolume == 12);
    REQUIRE(saveSettings(folders, {.weather = "night"}));
    CHECK(loadSettings(folders).value.weather == "night");
}

}  // namespace
}  // namespace battleship

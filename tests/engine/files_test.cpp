#include <future>

#include <doctest/doctest.h>

#include "engine/io/files/folder_lock.hpp"
#include "engine/io/files/safe_write.hpp"
#include "engine/io/stored/habits_file.hpp"
#include "engine/io/stored/settings_file.hpp"
#include "tests/support/scratch_folder.hpp"

#if !defined(_WIN32)
#include <sys/stat.h>
#endif

namespace battleship {

namespace {

#if !defined(_WIN32)
TEST_CASE("Saving writes through a link, and never replaces a pipe") {
    const ScratchFolder folder;
    folder.write("original", "old");
    std::filesystem::create_symlink("original", folder.path() / "link");
    CHECK_FALSE(writeSafely(folder.path() / "link", "new"));
    CHECK(std::filesystem::is_symlink(folder.path() / "link"));
    CHECK(contentsOf(folder.path() / "original") == "new");

    const std::filesystem::path pipe = folder.path() / "pipe";
    REQUIRE(mkfifo(pipe.c_str(), S_IRWXU) == 0);
    CHECK(writeSafely(pipe, "new").value().ends_with("it is not an ordinary file"));
    CHECK(std::filesystem::is_fifo(pipe));
}
#endif

TEST_CASE("Two writers that hold the folder's lock lose no update") {
    const ScratchFolder folder;
    const Folders folders{.playerData = folder.path()};
    const auto rememberTenGames = [&] {
        for (int game = 0; game < 10; ++game) {
            const FolderLock lock(folder.path());
            Habits habits = loadHabits(folders).value;
            habits.remember({});
            CHECK_FALSE(saveHabits(folders, habits));
        }
    };
    auto other = std::async(std::launch::async, rememberTenGames);
    rememberTenGames();
    other.get();
    CHECK(loadHabits(folders).value.encounters.size() == 20);
}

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
    REQUIRE_FALSE(saveSettings(folders, {.windowSize = WindowSize{1400, 900}}));
    CHECK(loadSettings(folders).value.windowSize == WindowSize{1400, 900});
}

TEST_CASE("The level last watched as Red is stored apart from the player's opponent") {
    const ScratchFolder folder;
    const Folders folders{.playerConfig = folder.path()};
    const Settings settings{.level = "beginner", .redLevel = "admiral"};
    REQUIRE_FALSE(saveSettings(folders, settings));
    CHECK(loadSettings(folders).value == settings);
}

}  // namespace

}  // namespace battleship

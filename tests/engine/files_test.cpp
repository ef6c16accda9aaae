#include <future>

#include <doctest/doctest.h>

#include "engine/io/files/file_claim.hpp"
#include "engine/io/files/folder_lock.hpp"
#include "engine/io/files/safe_write.hpp"
#include "engine/io/files/text_file.hpp"
#include "engine/io/stored/player_files.hpp"
#include "engine/io/system.hpp"
#include "tests/support/scratch_folder.hpp"

#if !defined(_WIN32)
#include <sys/stat.h>
#endif

namespace battleship {

namespace {

namespace fs = std::filesystem;

#if !defined(_WIN32)
TEST_CASE("Saving writes through a link, and never replaces a pipe") {
    const ScratchFolder folder;
    folder.write("original", "old");
    fs::create_symlink("original", folder.path() / "link");
    CHECK(writeSafely(folder.path() / "link", "new"));
    CHECK(fs::is_symlink(folder.path() / "link"));
    CHECK(contentsOf(folder.path() / "original") == "new");

    const fs::path pipe = folder.path() / "pipe";
    REQUIRE(mkfifo(pipe.c_str(), S_IRWXU) == 0);
    CHECK(writeSafely(pipe, "new").error().english().ends_with("it is not an ordinary file"));
    CHECK(fs::is_fifo(pipe));
}

TEST_CASE("Saving through a dangling link writes its target") {
    const ScratchFolder folder;
    fs::create_symlink("elsewhere/target", folder.path() / "second");
    fs::create_symlink("second", folder.path() / "link");
    CHECK(writeSafely(folder.path() / "link", "new"));
    CHECK(fs::is_symlink(folder.path() / "link"));
    CHECK(contentsOf(folder.path() / "elsewhere" / "target") == "new");

    fs::create_directory_symlink("moved/data", folder.path() / "data");
    CHECK(writeSafely(folder.path() / "data" / "saves" / "file", "new"));
    CHECK(contentsOf(folder.path() / "moved/data/saves/file") == "new");

    fs::create_symlink("loop", folder.path() / "loop");
    CHECK_FALSE(writeSafely(folder.path() / "loop", "new"));
    CHECK_FALSE(writeSafely(folder.path() / "loop" / "file", "new"));
    CHECK(fs::is_symlink(folder.path() / "loop"));
}

TEST_CASE("A damaged file behind a link is set aside, and the link serves for the next") {
    const ScratchFolder folder;
    folder.write("synced/habits.json", "{");
    fs::create_symlink("synced/habits.json", folder.path() / "habits.json");
    const Folders folders{.playerData = folder.path()};
    CHECK(loadHabits(folders).mayBeReplaced);
    CHECK(saveHabits(folders, {}));
    CHECK(fs::is_symlink(folder.path() / "habits.json"));
    CHECK(contentsOf(folder.path() / "synced/habits.json.unreadable-1") == "{");
}

TEST_CASE("New folders are private, and a file keeps its permissions") {
    const ScratchFolder folder;
    const fs::path file = folder.path() / "a" / "b" / "file";
    REQUIRE(writeSafely(file, "first"));
    CHECK(fs::status(folder.path() / "a").permissions() == fs::perms::owner_all);
    CHECK(fs::status(file.parent_path()).permissions() == fs::perms::owner_all);

    const fs::perms ownerOnly = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions(file, ownerOnly);
    REQUIRE(writeSafely(file, "second"));
    CHECK(fs::status(file).permissions() == ownerOnly);
}
#endif

TEST_CASE("A file is made, replaced, and left alone once it is read-only") {
    const ScratchFolder folder;
    const fs::path file = folder.path() / "file";
    CHECK(writeSafely(file, "first"));
    CHECK(writeSafely(file, "second\n"));
    CHECK(createFile(file) == nullptr);
    fs::permissions(file, fs::perms::owner_read);
    CHECK(writeSafely(file, "third").error().english().ends_with("it is read-only"));
    CHECK(contentsOf(file) == "second\n");
}

TEST_CASE("Asking whether a file could be written leaves nothing behind") {
    const ScratchFolder folder;
    CHECK(checkWritable(folder.path() / "new" / "deeper" / "file"));
    CHECK(checkWritable(folder.path()).error().english() == "it is a folder");
    CHECK(checkWritable(folder.path() / "new" / "").error().english() == "it is a folder");
    CHECK(fs::is_empty(folder.path()));
    folder.write("plain", "");
    CHECK_FALSE(checkWritable(folder.path() / "plain" / "file"));
}

TEST_CASE("Only the stale temporary files of the name given are cleared") {
    const ScratchFolder folder;
    const auto yesterday = fs::file_time_type::clock::now() - std::chrono::hours(24);
    for (const char* name : {"settings.json.0badf00d.tmp", "letter.tmp", "settings.json"}) {
        folder.write(name, "");
        fs::last_write_time(folder.path() / name, yesterday);
    }
    folder.write("settings.json.12345678.tmp", "");
    clearStaleTemporaries(folder.path(), "settings.json");
    CHECK_FALSE(fs::exists(folder.path() / "settings.json.0badf00d.tmp"));
    CHECK(std::distance(fs::directory_iterator(folder.path()), {}) == 3);
}

TEST_CASE("A claim is held by one at a time, and leaves no file") {
    const ScratchFolder folder;
    const fs::path lock = folder.path() / "locks" / "match";
    {
        const FileClaim first(lock);
        CHECK_FALSE(first.heldElsewhere());
        for (int attempt = 0; attempt < 2; ++attempt) CHECK(FileClaim(lock).heldElsewhere());
    }
    CHECK_FALSE(FileClaim(lock).heldElsewhere());
    CHECK(fs::is_empty(lock.parent_path()));
}

TEST_CASE("Two writers that hold the folder's lock lose no update") {
    const ScratchFolder folder;
    const Folders folders{.playerData = folder.path()};
    const auto rememberTenGames = [&] {
        for (int game = 0; game < 10; ++game) {
            const FolderLock lock(folder.path());
            Habits habits = loadHabits(folders).value;
            habits.remember({});
            CHECK(saveHabits(folders, habits));
        }
    };
    auto other = std::async(std::launch::async, rememberTenGames);
    rememberTenGames();
    other.get();
    CHECK(loadHabits(folders).value.encounters.size() == 20);
}

TEST_CASE("A text file's size limit can be raised") {
    const ScratchFolder folder;
    folder.write("record", std::string(mebibyte + 1, ' '));
    FileFaults faults("record");
    CHECK(readTextFile(folder.path() / "record", faults, 4 * mebibyte).has_value());
    CHECK_FALSE(readTextFile(folder.path() / "record", faults).has_value());
}

}  // namespace
}  // namespace battleship

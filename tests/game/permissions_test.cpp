#include <doctest/doctest.h>
#include <unistd.h>

#include "tests/support/player_data.hpp"
#include "tests/support/program.hpp"
#include "tests/support/text.hpp"

namespace battleship {
namespace {

namespace fs = std::filesystem;

const std::string againstAdmiral = "text --mode pvc --rules classic --level admiral";

/// Root may read and write anything, so under root the game is run as the user "nobody". That user
/// may not be able to reach the build, and gets a copy.
struct OrdinaryUser : Program {
    OrdinaryUser() {
        if (geteuid() != 0) return;
        const fs::path copy = home.path() / "game";
        fs::create_directory(copy);
        fs::copy(program, copy);
        fs::copy(PROJECT_ROOT "/config", copy / "config");
        program = copy / "battleship";
        launcher = "setpriv --reuid=65534 --regid=65534 --clear-groups";
        inHome("chown -R 65534:65534 .");
    }
    /// What a test has locked could not be cleared away otherwise.
    ~OrdinaryUser() {
        std::error_code ignored;
        for (fs::recursive_directory_iterator entry(home.path(), ignored), end; entry != end;
             entry.increment(ignored))
            fs::permissions(entry->path(), fs::perms::owner_all, fs::perm_options::add, ignored);
    }

    void inHome(const std::string& command) const {
        REQUIRE(shell(fmt::format("cd '{}' && {}", home.path().string(), command)).status == 0);
    }
};

TEST_CASE("an undamaged file that may not be read or written is left alone, and caught up later") {
    for (const std::string name : {"service.json", "habits.json"}) {
        for (const std::string mode : {"000", "444"}) {
            INFO(name, " at ", mode);
            const OrdinaryUser user;
            user.run(againstAdmiral, wholeMatch);
            const fs::path file = user.folders().playerData / name;
            const std::string before = contentsOf(file);

            user.inHome(fmt::format("chmod {} '{}'", mode, file.string()));
            CHECK(user.run(againstAdmiral, wholeMatch).status == 0);
            CHECK(user.complaints(name) == 1);
            user.inHome(fmt::format("chmod 644 '{}'", file.string()));
            CHECK(contentsOf(file) == before);

            for (int launch = 0; launch < 2; ++launch) user.run(againstAdmiral);
            CHECK(user.errors() == "");
            CHECK(matchCountsIn(user.folders()) == MatchCounts{0, 2, 2, 2});
        }
    }
}

TEST_CASE("a read-only data folder gives one warning a match") {
    const OrdinaryUser user;
    user.run(againstAdmiral, "random\nA1\n");
    user.inHome("chmod -R a-w data");
    const Ran ran = user.run("text --resume", shotLines(1, 100) + "y\n" + wholeMatch);
    CHECK(ran.status == 0);
    CHECK(occurrences(ran.output, "you win!") == 2);
    CHECK(user.complaints("battleship: ") == 2);
}

TEST_CASE("a match that is finished again because its replay could not be kept counts once") {
    const OrdinaryUser user;
    user.run(againstAdmiral, wholeMatch);
    user.run(againstAdmiral, "random\n");
    user.inHome("chmod a-w data/battleship/replays");
    for (int times = 0; times < 3; ++times) user.run("text --resume", shotLines(0, 100));
    CHECK(matchCountsIn(user.folders()) == MatchCounts{1, 1, 2, 2});
    user.inHome("chmod u+w data/battleship/replays");
    user.run("text --resume", shotLines(0, 100));
    CHECK(matchCountsIn(user.folders()) == MatchCounts{0, 2, 2, 2});
}

TEST_CASE("saves that cannot be read are named as that, and left where they are") {
    for (const std::string locked :
         {"data/battleship", "data/battleship/saves", "data/battleship/saves/*"}) {
        CAPTURE(locked);
        const OrdinaryUser user;
        user.run(againstAdmiral, "random\n");
        user.inHome("chmod 000 " + locked);
        for (const std::string command : {"text --resume", "saves"}) {
            CHECK(user.run(command).status == 1);
            CHECK(user.complained("ermission"));
            CHECK_FALSE(user.complained("there is no saved match"));
        }
        user.inHome("chmod 700 " + locked);
        CHECK(user.run("text --resume").status == 0);
    }
}

TEST_CASE("a config folder that cannot be read is named") {
    const OrdinaryUser user;
    user.inHome("mkdir -m 000 mine");
    CHECK(user.run("text --mode cvc --config mine").status == 0);
    CHECK(user.errors() ==
          "battleship: the config folder mine cannot be read: Permission denied\n");
}

TEST_CASE("--record is refused before play for a read-only file or folder") {
    const OrdinaryUser user;
    user.run("text --mode cvc --record earlier.json");
    user.inHome("chmod 444 earlier.json && mkdir -m 555 locked");
    for (const auto& [file, cause] : {std::pair{"earlier.json", "it is read-only"},
                                      {"locked/match.json", "Permission denied"},
                                      {"locked/new/match.json", "Permission denied"}}) {
        const Ran ran = user.run(std::string("text --mode cvc --record ") + file);
        CHECK(ran.status == 1);
        CHECK(ran.output.empty());
        CHECK(user.complained(cause));
    }
}

}  // namespace

}  // namespace battleship

#include <regex>

#include <doctest/doctest.h>

#include "engine/rules/random_fleet.hpp"
#include "tests/support/eventually.hpp"
#include "tests/support/matches.hpp"
#include "tests/support/player.hpp"
#include "tests/support/player_data.hpp"
#include "tests/support/program.hpp"
#include "tests/support/text.hpp"

namespace battleship {
namespace {

namespace fs = std::filesystem;

const std::string newMatch = "text --mode pvc --rules classic --level admiral --seed 5";

TEST_CASE("a terminal match that is quit and resumed ends as one played straight through") {
    const Program straight;
    straight.run(newMatch + " --record match.json", wholeMatch);
    const Program broken;
    CHECK(broken.run(newMatch, "random\n" + shotLines(0, 9) + "quit\n").says("--resume"));
    CHECK(broken.run("text --resume --record match.json", shotLines(9, 100)).says("play again?"));

    CHECK(loadRecord(broken.home.path() / "match.json").value().log ==
          loadRecord(straight.home.path() / "match.json").value().log);
    CHECK(matchCountsIn(broken.folders()) == MatchCounts{0, 1, 1, 1});
    CHECK(broken.run("text --resume").status == 1);
    CHECK(broken.complained("no saved match"));

    CHECK(broken.run("review match.json").says("Fleets possible"));
    CHECK(broken.run("review match.json --json").says("\"best_chance\""));
    broken.home.write("cut.json", contentsOf(broken.home.path() / "match.json").substr(0, 900));
    for (const std::string command : {"review cut.json", "replay cut.json"}) {
        CHECK(broken.run(command).status == 1);
        CHECK(broken.complained("cut.json:"));
    }
}

TEST_CASE("starting another match destroys none, and one between computers touches nothing") {
    const Program program;
    program.run("text --mode cvc --level admiral");
    CHECK_FALSE(fs::exists(program.home.path() / "data"));
    program.run(newMatch, "random\nA1\n");
    program.run("text --mode pvp", "random\n");
    CHECK(matchCountsIn(program.folders()).saves == 2);
    CHECK(program.run("text --resume").says("IRF player enter ship coordinates:"));
}

/// A terminal game that waits at its prompt between the lines that it is given.
class OpenTerminal {
public:
    OpenTerminal(const Program& program, const std::string& arguments)
        : screen_(program.home.path() / "screen"),
          keys_(popen(fmt::format("{} {} >screen 2>&1", program.command(), arguments).c_str(), "w"),
                pclose) {}

    void type(const std::string& lines) {
        const int before = occurrences(contentsOf(screen_), "Type quit");
        fmt::print(keys_.get(), "{}help\n", lines);
        std::fflush(keys_.get());
        REQUIRE(eventually([&] { return occurrences(contentsOf(screen_), "Type quit") > before; }));
    }

private:
    fs::path screen_;
    std::unique_ptr<FILE, int (*)(FILE*)> keys_;
};

TEST_CASE("--resume opens the match last played, and the terminal can list and choose") {
    const Program program;
    CHECK(program.run("saves").output == "No match is saved.\n");
    {
        OpenTerminal first(program, newMatch);
        first.type("random\nA1\n");
        program.run("text --mode pvp --rules salvo", "random\n");
        first.type("B1\n");
    }
    const Ran listed = program.run("saves");
    CHECK(listed.says("1. You vs Admiral: Classic rules"));
    CHECK(listed.says("2. Player 1 vs Player 2: Salvo rules, 0 turns"));
    CHECK(program.run("text --resume").says("Resuming Classic"));
    CHECK(program.run("text --resume 2").says("Resuming Salvo"));
    CHECK(program.run("text --resume").says("Resuming Salvo"));
    CHECK(program.run("text", "continue\n2\n").says("Resuming Classic"));
    CHECK(program.run("text --resume 3").status == 1);
    CHECK(program.complained("there is no saved match 3"));
}

TEST_CASE("a save is open in one copy at a time, and the second is told") {
    const Program program;
    {
        OpenTerminal first(program, newMatch);
        first.type("random\nA1\n");
        CHECK(program.run("text --resume", shotLines(0, 100)).status == 1);
        CHECK(program.complained("You vs Admiral is open in another copy of the game"));
        Player window({}, {}, shippedConfig(), program.folders().playerData);
        window.click("continue");
        CHECK(window.at("Continue"));
        CHECK(window.sees("is open in another copy"));
    }
    CHECK(program.run("text --resume").status == 0);
}

TEST_CASE("a listed match is found again after another copy has played it") {
    const Program program;
    program.run(newMatch, "random\n");
    program.run("text --mode pvp", "random\n");
    Player window({}, {}, shippedConfig(), program.folders().playerData);
    window.click("continue");
    SUBCASE("and still has it open") {
        OpenTerminal other(program, "text --resume 2");
        other.type("");
        window.click("card-1");
        CHECK(window.sees("is open in another copy"));
    }
    SUBCASE("and has left it") {
        program.run("text --resume 2", "A1\n");
        window.click("card-1");
        window.click(window.target("A1"));
        CHECK(window.sees("A1 has already been fired at."));
    }
}

TEST_CASE("a save that comes back after its match was finished counts for nothing") {
    const Program program;
    program.run(newMatch, "random\nA1\n");
    const std::string save = contentsOf(jsonFilesIn(program.folders().saves()).at(0));
    for (int copy = 0; copy < 3; ++copy) {
        program.home.write("data/battleship/saves/restored.json", save);
        program.run("text --resume", shotLines(0, 100));
        CHECK(program.run("saves").output == "No match is saved.\n");
        CHECK(matchCountsIn(program.folders()) == MatchCounts{0, 1, 1, 1});
    }
}

TEST_CASE("a kill or a full disk at any step of finishing still counts the match once") {
    Program program;
    program.run(newMatch, wholeMatch);
    const Log log = recordsIn(program.folders().replays()).at(0).log;
    const int shots = static_cast<int>(std::ranges::count(log, Side::Blue, &Move::side));

    for (const std::string mishap : {"signal=KILL", "error=ENOSPC"}) {
        // Each file is synced, and then its folder is. The last turn of the loop meets no mishap.
        int mishaps = 0;
        for (int sync = 1; sync == mishaps + 1; ++sync) {
            INFO(mishap, " at sync ", sync);
            fs::remove_all(program.folders().playerData);
            program.run(newMatch, "random\n" + shotLines(0, shots - 1));
            program.failSync(sync, mishap);
            program.run("text --resume", shotLines(0, 100));
            mishaps += occurrences(contentsOf(program.home.path() / "calls"),
                                   mishap == "signal=KILL" ? "killed by" : "INJECTED");
            program.launcher.clear();
            program.run("text --resume", shotLines(0, 100));
            CHECK(matchCountsIn(program.folders()) == MatchCounts{0, 1, 1, 1});
        }
        CHECK(mishaps >= 10);
    }
}

TEST_CASE("a save is synced, renamed, and then its folder is synced") {
    Program program;
    program.trace("-y -e trace=fsync,/^rename");
    program.run(newMatch, "random\n");
    const std::regex inOrder(R"(fsync\(.*\.tmp>\).*\nrename.*\.json".*\nfsync\(.*/saves>\))");
    CHECK(std::regex_search(contentsOf(program.home.path() / "calls"), inOrder));
}

TEST_CASE("stale temporary files are cleared when a game starts") {
    const Program program;
    const std::vector<std::string> stale{"service.json.0badf00d.tmp", "saves/a.json.0badf00d.tmp",
                                         "replays/a.json.0badf00d.tmp"};
    for (const std::string& name : stale) {
        program.home.write("data/battleship/" + name, "{");
        fs::last_write_time(program.folders().playerData / name,
                            fs::file_time_type::clock::now() - std::chrono::hours(1));
    }
    program.run(newMatch);
    for (const std::string& name : stale)
        CHECK_FALSE(fs::exists(program.folders().playerData / name));
}

TEST_CASE("files of a newer format are left as they are, with a message") {
    const Program program;
    const std::string newer = R"({"format": 99})";
    const std::vector<std::string> names{"service.json", "habits.json", "saves/a.json"};
    for (const std::string& name : names) program.home.write("data/battleship/" + name, newer);
    CHECK(program.run("text --resume").status == 1);
    CHECK(program.complained("newer version"));
    CHECK(program.run(newMatch, wholeMatch).status == 0);
    CHECK(program.complaints("newer version") == 2);
    for (const std::string& name : names)
        CHECK(contentsOf(program.folders().playerData / name) == newer);
}

TEST_CASE("the terminal repeats a hint that was still standing when the match was left") {
    const Program program;
    const std::string asked = program.run(newMatch, "random\nhint\n").output;
    const std::string hint = asked.substr(asked.find("The likeliest cell is"), 25);
    CHECK(program.run("text --resume", "A1\n").says(hint));
    CHECK_FALSE(program.run("text --resume").says("The likeliest cell"));
}

TEST_CASE("deleting a save counts as a surrender once a shot has been fired") {
    Player player({}, {.speed = instantSpeed});
    player.clickEach("quick pause quit quick");
    player.click(player.target("E5"));
    player.clickEach("pause quit continue delete-1");
    CHECK_FALSE(player.sees("surrender"));
    player.click("yes");
    const Folders folders{.playerData = player.home.path()};
    CHECK(matchCountsIn(folders) == MatchCounts{.saves = 1});

    player.click("delete-0");
    CHECK(player.sees("is a surrender. It counts as a defeat"));
    player.click("yes");
    CHECK(matchCountsIn(folders) == MatchCounts{.replays = 1, .results = 1});
    CHECK(loadServiceRecord(folders, shippedConfig()).value.opponents.at(0).losses == 1);
}

TEST_CASE("a match with a chosen seed is marked, and so is its rematch") {
    const Program program;

    const Ran ran = program.run(newMatch + " --record match.json", wholeMatch + "y\n" + wholeMatch);
    CHECK(occurrences(ran.output, "this match will earn no rank") == 2);
    program.run("text --mode pvc --rules classic", wholeMatch);
    const std::vector<ServiceRecord::Game> games =
        loadServiceRecord(program.folders(), shippedConfig()).value.recent;
    REQUIRE(games.size() == 3);
    CHECK((games[0].seedChosen && games[1].seedChosen && !games[2].seedChosen));
    CHECK(program.run("review match.json").says("The seed was chosen."));

    Player player({.seed = 7, .seedChosen = true}, {.speed = instantSpeed});
    player.click("quick");
    CHECK(player.sees("Chosen seed, no rank"));
    player.fightToTheEnd();
    CHECK(player.sees("The seed was chosen."));
}

TEST_CASE("a fleet follows from the seed in the record only where that seed was chosen") {
    for (const bool chosen : {true, false}) {
        const Program program;
        program.run(chosen ? "text --mode pvc --seed 5" : "text --mode pvc", "random\n");
        const Record saved = recordsIn(program.folders().saves()).at(0);
        Random random(saved.setup.fleetSeed(Side::Blue));
        CHECK((randomFleet(*saved.setup.rules, Side::Blue, random) == saved.fleets.blue) == chosen);
        CHECK((Session(Record::of(saved.setup)).record().fleets.red == saved.fleets.red) == chosen);
    }
}

TEST_CASE("killing the program at any instant loses one move at most") {
    for (int milliseconds = 8; milliseconds < 200; milliseconds += 12) {
        const Program program;
        program.home.write("input", "random\n" + shotLines(0, 25));
        const Ran ran =
            shell(fmt::format("exec 2>/dev/null; {} {} <input & sleep {}; kill -9 $!; wait",
                              program.command(), newMatch, milliseconds / 1000.0));
        const std::size_t turnsTold = occurrences(ran.output, " radio: ");
        const std::vector<Record> saves = recordsIn(program.folders().saves());
        CHECK((saves.empty() ? 0 : saves[0].turns()) >= turnsTold);
    }
}

TEST_CASE("a full disk or a folder that cannot be written gives one warning, and play goes on") {
    const Program program;
    program.home.write("input", wholeMatch);
    std::string limit;
    SUBCASE("full") {
        // ThreadSanitizer would write a file of its own before the program starts.
        limit = "ulimit -f 0; export TMPDIR=/nonexistent; ";
    }
    SUBCASE("unwritable, even for root") {
        program.home.write("data/battleship", "a file where the folder should be");
    }
    const Ran ran = shell(fmt::format("{}{} {} <input 2>&1", limit, program.command(), newMatch));
    CHECK(ran.status == 0);
    CHECK(ran.says("you win! Great game!"));
    CHECK(occurrences(ran.output, "battleship: ") == 1);
    CHECK(ran.says("could not be saved"));
}

TEST_CASE("two copies running at once corrupt nothing") {
    const Program program;
    program.run(newMatch, "random\nA1\n");
    program.home.write("input", wholeMatch + "y\n" + wholeMatch);
    shell(fmt::format(
        "({0} text --resume <input & {0} {1} <input & {0} text --resume <input; wait) 2>&1",
        program.command(), newMatch));
    const MatchCounts counts = matchCountsIn(program.folders());
    CHECK(counts.replays >= 2);
    CHECK(counts.results == counts.replays);
    CHECK(counts.learned == counts.replays);
}

TEST_CASE("Continue picks up a match, and its end is entered in Replays and the service record") {
    Player player({.seed = 7, .mode = Mode::PlayerVsComputer}, {.speed = instantSpeed});
    player.deployAtRandom();
    player.click(player.target("E5"));
    player.settle();
    player.clickEach("hint yes");
    player.waitForAnalyst();
    const Vec2 star = player.find("icons/star");
    player.clickEach("pause quit");

    Player later({}, {.speed = instantSpeed}, shippedConfig(), player.home.path());
    later.click("continue");
    CHECK((later.find("icons/star") - star).length() < 1);
    later.click(later.target("E5"));
    CHECK(later.sees("E5 has already been fired at."));
    later.fightToTheEnd();
    CHECK(later.sees("A hint was used."));
    later.click("menu");
    CHECK_FALSE(later.sees("Continue"));
    later.click("service");
    CHECK(later.sees("Expert Pacific"));
    later.clickEach("back replays card-0");
    CHECK(later.at("Replay"));
}

TEST_CASE("of a thousand replays only the page in view is read, and a damaged one is set aside") {
    const ScratchFolder data;
    const std::string record = fixture("match-1.json");
    for (int number = 1000; number < 2000; ++number)
        data.write(fmt::format("replays/{}.json", number), number % 100 == 95 ? "{" : record);
    Player player({}, {}, shippedConfig(), data.path());
    player.click("replays");
    CHECK(player.sees("Page 1 of 167"));
    CHECK(player.sees("1995.json.unreadable-1"));
    CHECK(fs::exists(data.path() / "replays" / "1895.json"));
}

TEST_CASE("the replays open only the records of the page in view") {
    const ScratchFolder data;
    const Record record = playedOn(
        between(shippedLevel("captain"), shippedLevel("expert"), shippedRules("classic"), 1));
    for (int number = 10; number < 16; ++number)
        REQUIRE(saveRecord(data.path() / fmt::format("replays/{}.json", number), record));
    // A damaged record is set aside when it is opened.
    data.write("replays/0.json", "{");
    Player player({}, {}, shippedConfig(), data.path());
    player.click("replays");
    CHECK(player.sees("Weaver vs Mako"));
    CHECK_NOTHROW(player.find("commanders/weaver"));
    CHECK(std::filesystem::exists(data.path() / "replays/0.json"));
    player.click("pages");
    CHECK_FALSE(std::filesystem::exists(data.path() / "replays/0.json"));
    CHECK(player.offers("card-5"));
}

}  // namespace
}  // namespace battleship

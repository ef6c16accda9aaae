#include <doctest/doctest.h>

#include "engine/io/stored/record_file.hpp"
#include "tests/support/player.hpp"
#include "tests/support/program.hpp"

namespace battleship {
namespace {

namespace fs = std::filesystem;
using Shelf = Logbook::Shelf;

const std::string newMatch = "text --mode pvc --rules classic --level admiral --seed 5";

/// The cells in reading order from `first` up to `end`, a line each.
std::string shotLines(int first, int end) {
    std::string lines;
    for (int index = first; index < end; ++index)
        lines += cellName({index % 10, index / 10}) + '\n';
    return lines;
}

Logbook logbookOf(const Program& program) {
    return {{.playerData = program.home.path() / "data" / "battleship"},
            [](const std::string& warning) { FAIL_CHECK(warning); }};
}

TEST_CASE("a terminal match that is quit and resumed ends as one played straight through") {
    const Program straight;
    straight.run(newMatch + " --record match.json", "random\n" + shotLines(0, 100));
    const Program broken;
    CHECK(broken.run(newMatch, "random\n" + shotLines(0, 9) + "quit\n").says("--resume"));
    CHECK(broken.run("text --resume --record match.json", shotLines(9, 100)).says("play again?"));

    CHECK(loadRecord(broken.home.path() / "match.json")->turns ==
          loadRecord(straight.home.path() / "match.json")->turns);
    CHECK(logbookOf(broken).list(Shelf::Replays).size() == 1);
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
    CHECK(logbookOf(program).list(Shelf::Unfinished).size() == 2);
    CHECK(program.run("text --resume").says("IRF player enter ship coordinates:"));
}

TEST_CASE("killing the program at any instant loses one move at most") {
    for (int milliseconds = 8; milliseconds < 200; milliseconds += 12) {
        const Program program;
        program.home.write("input", "random\n" + shotLines(0, 25));
        const Ran ran =
            shell(fmt::format("exec 2>/dev/null; {} {} <input & sleep {}; kill -9 $!; wait",
                              program.command(), newMatch, milliseconds / 1000.0));
        std::size_t turnsTold = 0;
        for (std::size_t at = ran.output.find(" radio: "); at != std::string::npos;
             at = ran.output.find(" radio: ", at + 1))
            ++turnsTold;
        const auto resumed = logbookOf(program).resumeLatest();
        CHECK((resumed ? resumed->record().turns.size() : 0) >= turnsTold);
    }
}

TEST_CASE("a full disk or a folder that cannot be written gives one warning, and play goes on") {
    const Program program;
    program.home.write("input", "random\n" + shotLines(0, 100));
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
    const std::string battle = ran.output.substr(0, ran.output.find("After round 20"));
    CHECK(battle.find("could not be saved") != std::string::npos);
    CHECK(battle.find("could not be saved") == battle.rfind("could not be saved"));
}

TEST_CASE("two copies running at once corrupt nothing") {
    const Program program;
    program.run(newMatch, "random\nA1\n");
    program.home.write("input", "random\n" + shotLines(0, 100) + "y\nrandom\n" + shotLines(0, 100));
    shell(fmt::format(
        "({0} text --resume <input & {0} {1} <input & {0} text --resume <input; wait) 2>&1",
        program.command(), newMatch));
    Logbook logbook = logbookOf(program);
    CHECK(logbook.list(Shelf::Replays).size() >= 4);
    for (const Shelf shelf : {Shelf::Replays, Shelf::Unfinished}) {
        for (const fs::path& file : logbook.list(shelf)) CHECK(logbook.open(file));
    }
    CHECK_FALSE(logbook.service().recent.empty());
    CHECK_FALSE(logbook.habits().encounters.empty());
}

TEST_CASE("Continue picks up a match, and its end is entered in Replays and the service record") {
    Player player({.seed = 7, .mode = Mode::PlayerVsComputer}, {.speed = instantSpeed});
    player.deployAtRandom();
    player.click(player.target("E5"));
    player.settle();
    player.click("Hint");
    player.click("Show me");
    for (const std::string button : {"icons/pause", "Save and quit"}) player.click(button);

    Player later({}, {.speed = instantSpeed}, shippedConfig(), player.home.path());
    later.click("Continue");
    later.click(later.target("E5"));
    CHECK(later.sees("E5 has already been fired at."));
    later.fightToTheEnd();
    CHECK(later.sees("A hint was used."));
    later.click("Menu");
    CHECK_FALSE(later.sees("Continue"));
    later.click("Service record");
    CHECK(later.sees("Expert Pacific"));
    for (const std::string button : {"Back", "Replays", "You vs Expert"}) later.click(button);
    CHECK(later.at("Replay"));
}

TEST_CASE("of a thousand replays only the page in view is read, and a damaged one is set aside") {
    const ScratchFolder data;
    const std::string record = contentsOf(PROJECT_ROOT "/tests/fixtures/match-1.json");
    for (int number = 1000; number < 2000; ++number)
        data.write(fmt::format("replays/{}.json", number), number % 100 == 95 ? "{" : record);
    Player player({}, {}, shippedConfig(), data.path());
    player.click("Replays");
    CHECK(player.sees("Page 1 of 111"));
    CHECK(player.sees("1995.json.unreadable-1"));
    CHECK(fs::exists(data.path() / "replays" / "1895.json"));
}

}  // namespace
}  // namespace battleship

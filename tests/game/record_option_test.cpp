#include <doctest/doctest.h>

#include "engine/session/viewpoint.hpp"
#include "tests/support/player_data.hpp"
#include "tests/support/program.hpp"

namespace battleship {
namespace {

namespace fs = std::filesystem;

const std::string watched = "text --mode cvc --seed 1 --record ";
const std::string ownFleet =
    "Carrier,A1,HR\nBattleship,A2,HR\nCruiser,A3,HR\nDestroyer,A4,HR\nSubmarine,A5,HR\n";

TEST_CASE("--record is refused before play where it would destroy a file or could not be written") {
    const Program program;
    program.run("text --mode pvp", "random\n");
    const std::string save = jsonFilesIn(program.folders().saves()).at(0).string();
    program.home.write("mine.csv", ownFleet);
    program.home.write("notes.json", R"({"format": 1})");
    fs::create_symlink("mine.csv", program.home.path() / "link");
    for (const auto& [file, cause] : std::vector<std::pair<std::string, std::string>>{
             {"mine.csv", "not a match record"},
             {"link", "not a match record"},
             {"notes.json", "not a match record"},
             {"data", "it is a folder"},
             {"new/", "it is a folder"},
             {"mine.csv/match.json", "Not a directory"},
             {"/dev/null", "not an ordinary file"},
             {std::string(300, 'x'), "too long"},
             {save, "its own files"},
             {"data/battleship/service.json", "its own files"},
             {"config/battleship/campaign.json", "its own files"},
             {"config/battleship/rules.json", "its own files"}}) {
        for (const std::string command :
             {"text --mode pvc --fleet mine.csv --record ", "--record "}) {
            const std::string arguments = command + file;
            CAPTURE(arguments);
            const Ran ran = program.run(arguments, shotLines(0, 100));
            CHECK(ran.status == 1);
            CHECK(ran.output.empty());
            CHECK(program.complained(cause));
        }
    }
    CHECK(contentsOf(program.home.path() / "mine.csv") == ownFleet);
}

TEST_CASE("--record takes a new name, an empty file or an earlier match record") {
    const Program program;
    program.home.write("empty", "");
    program.home.write("earlier", fixture("match-1.json"));
    for (const std::string file : {"new/folder/match.json", "empty", "earlier"}) {
        CHECK(program.run(watched + file).status == 0);
        CHECK(Viewpoint(loadRecord(program.home.path() / file).value().setup).isSpectator());
    }
}

TEST_CASE("a rematch's record steps past a file that is something else") {
    const Program program;
    program.home.write("match-2.json", ownFleet);
    CHECK(program.run(watched + "match.json", "y\n").status == 0);
    CHECK(program.complained("recorded to match-3.json"));
    CHECK(contentsOf(program.home.path() / "match-2.json") == ownFleet);
    CHECK(loadRecord(program.home.path() / "match-3.json").value().winner());
}

TEST_CASE("a record that fails after the match exits with 1, and the match is kept as a replay") {
    Program program;
    // The first sync is the trial before play.
    program.failSync(2, "error=ENOSPC");
    CHECK(program.run(watched + "match.json").status == 1);
    CHECK(program.complained("match.json could not be saved: No space left"));
    CHECK(matchCountsIn(program.folders()) == MatchCounts{.replays = 1});
}

TEST_CASE("quitting before the record is written says how to get it") {
    CHECK(Program()
              .run("text --mode pvc --record match.json", "random\n")
              .says("add --record again, naming match.json"));
}

}  // namespace

}  // namespace battleship

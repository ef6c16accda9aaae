#include <doctest/doctest.h>

#include "engine/io/json/json_writing.hpp"
#include "engine/io/stored/player_files.hpp"
#include "tests/support/missions.hpp"
#include "tests/support/program.hpp"
#include "tests/support/text.hpp"

namespace battleship {
namespace {

Json missionsIn(const Ran& ran) {
    return Json::parse(ran.output).at("missions");
}

/// Deploys, quits, and then sinks what the save shows. The enemy's seed is a fresh one, and now and
/// then it wins first, so the match is played again until it does not.
Ran winInTheTerminal(const Program& program, const std::string& options,
                     const std::string& deployment) {
    while (true) {
        program.run("text " + options, deployment);
        const auto save = std::filesystem::directory_iterator(program.folders().saves())->path();
        const Record record = loadRecord(save).value();
        std::string shots;
        for (const Ship& ship : record.fleets.red) {
            for (const Cell cell : ship.berth.cells().cells()) shots += cellName(cell) + '\n';
        }
        Ran game = program.run("text --resume", shots + "n\n");
        if (!game.says("IRF, you win")) return game;
    }
}

TEST_CASE(
    "a mission is played in the terminal, and its progress outlives any change to the campaign") {
    const Program program;
    const Json fresh = missionsIn(program.run("campaign --json"));
    REQUIRE(fresh.size() == 12);
    CHECK((fresh[0]["open"] == true && fresh[1]["open"] == false && fresh[0]["stars"] == 0));
    CHECK(program.run("text --mission wolves").status == 1);
    CHECK(program.complained("not open yet. Earn 1 more star"));
    CHECK(program.run("text --mission wolf").status == 2);
    CHECK(program.run("text --mission two-raiders --mode pvp").status == 2);

    const Ran game = winInTheTerminal(program, "--mission two-raiders", "random\n");
    CHECK(occurrences(game.output, "[*] ") == 3);
    CHECK(occurrences(game.output, "--mission wolves") == 1);
    const Json won = missionsIn(program.run("campaign --json"));
    CHECK((won[0]["stars"] == 3 && won[2]["open"] == true && won[3]["open"] == false));

    program.home.write("config/battleship/campaign.json",
                       R"({"missions": {"wolves": {"stars": 3}}})");
    CHECK(program.run("campaign").status == 1);
    CHECK(program.complained("campaign.json: missions.wolves.stars: expected"));
    program.home.write("config/battleship/campaign.json", R"({"missions": {"two-raiders": null}})");
    winInTheTerminal(program, "--mission convoy", "random\n");
    std::filesystem::remove(program.folders().playerConfig / "campaign.json");
    const Json after = missionsIn(program.run("campaign --json"));
    CHECK(after[0]["stars"] == 3);
    CHECK(after[2]["stars"] >= 1);
}

TEST_CASE("measuring the campaign gives each mission's figures, and touches no player data") {
    const Program program;
    const Json missions =
        missionsIn(program.run("campaign --measure expert --games 2 --seed 1 --json"));
    REQUIRE(missions.size() == 12);
    for (const Json& mission : missions) {
        CHECK(mission.at("star_shares").size() == 3);
        CHECK(mission.at("win_share") == mission["star_shares"][0]);
        CHECK(mission.at("mean_rounds") > 0);
    }
    CHECK_FALSE(std::filesystem::exists(program.folders().playerData));
    CHECK(program.run("campaign --measure nobody").status == 2);
    CHECK(program.run("campaign --games 5").status == 2);
}

TEST_CASE("the daily hunt is played in the terminal, and only a real date is taken") {
    const Program program;
    const Ran today = winInTheTerminal(program, "--daily", "");
    CHECK(occurrences(today.output, "This try counts.") == 1);
    CHECK(occurrences(today.output, "IRF fires") == 0);
    CHECK(occurrences(today.output, "Battleship daily hunt, ") == 1);
    CHECK(occurrences(program.run("text --daily").output, "This try is practice.") == 1);
    CHECK(occurrences(program.run("text --daily 2026-01-05").output, "Coastal Patrol: ") == 1);
    CHECK(program.run("text --daily 2026-02-30").status == 2);
    CHECK(program.complained("expected a date as YYYY-MM-DD"));
}

}  // namespace
}  // namespace battleship

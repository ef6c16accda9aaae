// A command is run only from the player's own config.

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include "engine/io/stored/player_files.hpp"
#include "tests/support/own_config.hpp"
#include "tests/support/player.hpp"
#include "tests/support/program.hpp"
#include "tests/support/text.hpp"
#include "tests/support/wayward_bots.hpp"

namespace battleship {
namespace {

namespace fs = std::filesystem;
using nlohmann::json;

/// A level that would leave a trace, if it were ever run.
json trapIn(const Program& player) {
    return {{"strategy", "program"}, {"command", {"touch", (player.home.path() / "ran").string()}}};
}

bool hasSprung(const Program& player) {
    return fs::exists(player.home.path() / "ran");
}

fs::path onlySaveOf(const Program& player) {
    return fs::directory_iterator(player.folders().saves())->path();
}

TEST_CASE("the trap of these tests does spring from the player's own ai.json") {
    const Program player;
    player.home.write("config/battleship/ai.json", json{{"trap", trapIn(player)}}.dump());
    player.run("text --mode cvc --level trap");
    CHECK(hasSprung(player));
}

TEST_CASE("a record or a save that holds a command is refused, and it is never run") {
    const Program player;
    player.run("text --mode cvc --record match.json");
    player.run("text --mode pvc", "random\nA1\n");
    for (const fs::path& file : {player.home.path() / "match.json", onlySaveOf(player)}) {
        json record = json::parse(contentsOf(file));
        record["red"]["level"] = trapIn(player);
        player.home.write(file, record.dump());
    }
    for (const char* command : {"review match.json", "replay match.json", "text --resume"}) {
        CHECK(player.run(command, "B1\n").status == 1);
        CHECK(player.complained(
            "red.level: a command is run only from ai.json in your own config folder"));
    }
    CHECK_FALSE(hasSprung(player));
}

TEST_CASE("a save names its bot and no more, and waits while the config lacks it") {
    const Program player;
    player.home.write("config/battleship/ai.json", waywardLevels());
    player.run("text --mode pvc --rules classic --level steady", "random\nA1\nA2\n");
    const std::string saved = contentsOf(onlySaveOf(player));
    CHECK_FALSE(mentions(saved, "wayward"));

    player.home.write("config/battleship/ai.json", "{}");
    CHECK(player.run("text --resume").status == 1);
    CHECK(player.complained(R"(the outside bot "steady" is needed)"));
    CHECK(contentsOf(onlySaveOf(player)) == saved);
    Player({}, {}, shippedConfig(), player.folders().playerData)
        .clickEach("continue delete-0 cancel");

    player.home.write("config/battleship/ai.json", waywardLevels());
    const Ran resumed = player.run("text --resume", shotLines(0, 100));
    CHECK(resumed.says("you win"));
    CHECK_FALSE(resumed.says("forfeits"));
}

TEST_CASE("a mission may name a bot, but one that holds a command is refused and never runs it") {
    const Program player;
    const std::string first = shippedConfig().campaign.missions.front().id();
    const auto playWith = [&](const json& mission) {
        player.home.write("config/battleship/campaign.json",
                          json{{"missions", {{first, mission}}}}.dump());
        return player.run("text --seed 1 --mission " + first, "random\nA1\nB1\n");
    };
    for (const json& mission :
         {json{{"commander", trapIn(player)}}, trapIn(player), json{{"rules", trapIn(player)}}})
        CHECK(playWith(mission).status == 1);
    CHECK_FALSE(hasSprung(player));

    player.home.write("config/battleship/ai.json", waywardLevels());
    CHECK(playWith({{"commander", "steady"}}).says("IRF fires at A1"));
}

TEST_CASE("a tournament that holds a command is set aside, and one that names a lost bot waits") {
    const Program keeper;
    json bracket = json::parse(fixture("tournament-4/bracket.json"));
    const auto open = [&](const json& level) {
        bracket["entrants"][2]["level"] = level;
        keeper.home.write("data/tournament/bracket.json", bracket.dump());
        return std::make_unique<Player>(Opening{}, Settings{}, shippedConfig(),
                                        keeper.home.path() / "data");
    };
    CHECK_FALSE(open(trapIn(keeper))->offers("continue"));
    CHECK(fs::exists(keeper.home.path() / "data/tournament/bracket.json.unreadable-1"));

    const auto player = open({{"strategy", "program"}});
    player->clickEach("continue next skip watch");
    CHECK(player->at("Semi-final 2"));
    CHECK(player->sees("your ai.json has no command for it"));
    CHECK_FALSE(hasSprung(keeper));
}

TEST_CASE("a command is refused in the shipped ai.json, and a faulty one is named") {
    const ScratchFolder shipped;
    fs::copy(PROJECT_ROOT "/config", shipped.path());
    shipped.write("ai.json", R"({"trap": {"strategy": "program", "command": ["true"]}})");
    const LoadedConfig loaded =
        loadConfig({.shippedConfig = shipped.path(), .playerConfig = shipped.path() / "own"});
    CHECK(loaded.config.bots.byLevel.empty());
    CHECK(loaded.faults.size() == 1);

    checkOnlyFault("ai.json", R"({"mine": {"strategy": "program"}})",
                   "mine.command: missing; expected a list");
    checkOnlyFault("ai.json", R"({"mine": {"strategy": "program", "command": []}})",
                   "mine.command");
    checkOnlyFault("ai.json", R"({"mine": {"strategy": "program", "command": "python3 mybot.py"}})",
                   "mine.command");
    checkOnlyFault("ai.json", R"({"mine": {"strategy": "random", "command": ["true"]}})",
                   "command");
}

}  // namespace
}  // namespace battleship

// Outside bots as real processes.

#include <csignal>

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include "engine/bots/running_bots.hpp"
#include "game/processes/bot_launcher.hpp"
#include "tests/support/background_command.hpp"
#include "tests/support/matches.hpp"
#include "tests/support/player.hpp"
#include "tests/support/program.hpp"
#include "tests/support/text.hpp"
#include "tests/support/wayward_bots.hpp"

namespace battleship {
namespace {

/// The real program, for a player who has the wayward bots.
struct BotKeeper : Program {
    BotKeeper() { home.write("config/battleship/ai.json", waywardLevels()); }

    Config config() const { return loadConfig(shippedFolders(folders().playerConfig)).config; }
    Ran watch(const std::string& bot) const {
        return run(
            "text --mode cvc --rules classic --seed 1 --level admiral --record match.json "
            "--blue-level " +
            bot);
    }

    BotTraces traces{folders().playerConfig};
};

TEST_CASE(
    "a bot that dies, floods or fires twice at a cell forfeits with the reason, and is ended") {
    for (const auto& [bot, reason] : std::vector<std::pair<std::string, std::string>>{
             {"die",
              R"(die forfeits: it died before answering the line "fire": RuntimeError: lost the )"},
             {"flood", R"(flood forfeits: it flooded its output, from "A1" on)"},
             {"ramble", "ramble forfeits: it flooded its output"},
             {"twice", "twice forfeits: it made an illegal move: A1 has already been fired at."}}) {
        const BotKeeper player;
        const Ran game = player.watch(bot);
        CHECK(game.status == 0);
        const bool isTold = game.says(reason);
        CHECK_MESSAGE(isTold, game.output);
        CHECK(game.says("IRF, you win"));
        CHECK_FALSE(mentions(game.output + player.errors(), "\x1b"));
        CHECK(player.run("review match.json").says(reason));
        CHECK(player.traces.started() > 0);
        CHECK(player.traces.allEnd());
    }
}

TEST_CASE("a bot that hangs forfeits when its time is up, and is ended with what it has started") {
    const BotKeeper player;
    const Config config = player.config();
    RunningBots bots(botLauncher(
        config.bots, [](std::string_view) {}, std::chrono::seconds(2)));
    const Record start =
        between(*config.findLevel("hang"), shippedLevel("admiral"), shippedRules("classic"), 1);
    Session session(start, seatsOf(start, {}, bots.seats()));
    session.playOut();

    CHECK(describe(session.record().forfeit.value()).english() ==
          R"(it took over 10 s to answer the line "fire", as if its output were not flushed)");
    CHECK(player.traces.started() == 2);
    CHECK(player.traces.allEnd());
}

TEST_CASE("a command that cannot be run forfeits, and no shell ever reads one") {
    BotKeeper player;
    player.home.write("config/battleship/ai.json",
                      R"({"lost": {"strategy": "program", "command": ["touch ran; true"]},
        "literal": {"strategy": "program", "command": ["touch", "$HOME; touch ran"]}})");
    CHECK(player.watch("lost").says(
        R"(it could not be started: "touch ran; true": no such file or directory)"));
    CHECK(player.watch("literal").says("exit status 0"));
    CHECK(std::filesystem::exists(player.traces.folder / "$HOME; touch ran"));
    CHECK_FALSE(std::filesystem::exists(player.traces.folder / "ran"));
}

TEST_CASE("a bot may write all that it likes to standard error, of which the start is passed on") {
    const BotKeeper player;
    CHECK_FALSE(player.watch("mutter").says("forfeits"));
    CHECK(player.complaints("battleship: mutter: thinking\n") == 1000);
}

TEST_CASE("no bot outlives the game, whether that ends or is killed") {
    const BotKeeper ended;
    CHECK_FALSE(ended.watch("linger").says("forfeits"));
    CHECK(std::filesystem::exists(ended.traces.folder / "said-quit"));
    CHECK(ended.traces.started() == 2);
    CHECK(ended.traces.allEnd());

    for (const int signal : {SIGKILL, SIGTERM}) {
        const BotKeeper player;
        const BackgroundCommand game(
            fmt::format("echo $$ >'{}/pid'; {} arena hang expert --threads 2 --rules classic",
                        player.home.path().string(), player.command()));
        REQUIRE(eventually([&] {
            return player.traces.running() == 4 &&
                   std::filesystem::exists(player.traces.folder / "hanging");
        }));
        kill(std::stoi(contentsOf(player.home.path() / "pid")), signal);
        CHECK(player.traces.allEnd());
    }
}

TEST_CASE("in the arena each thread has its own process, and a forfeit is a lost game") {
    const BotKeeper player;
    const auto standingOf = [&](const std::string& arguments) {
        return nlohmann::json::parse(
            player.run("arena --json --rules classic --seed 1 " + arguments).output)["levels"][0];
    };
    const nlohmann::json alone = standingOf("steady beginner --games 60 --threads 1");
    CHECK(player.traces.started() == 1);
    CHECK(alone["forfeits"] == 0);
    CHECK(standingOf("steady beginner --games 60 --threads 2")["histogram"] == alone["histogram"]);
    CHECK(player.traces.started() == 3);

    const nlohmann::json cheat = standingOf("twice beginner --games 50 --threads 1");
    CHECK(cheat["wins"] == 0);
    CHECK(cheat["forfeits"] == 50);
    CHECK(cheat["mean_shots"] == 100);
    CHECK(cheat["forfeit"]["cause"] == "illegal_move");
    CHECK(player.traces.started() == 6);
    CHECK(standingOf("sulk beginner --games 50 --threads 1")["forfeit"]["cause"] == "out_of_step");
    CHECK(player.traces.started() == 9);
    CHECK(player.run("campaign --measure twice --games 50 --threads 1").status == 1);
    CHECK(player.complained("twice forfeited 50 games. In the first, it made an illegal move"));
    CHECK(player.traces.started() == 12);
    CHECK(player.run("arena die flood --games 2").says("die forfeited 2 games."));
    CHECK(player.traces.allEnd());
}

TEST_CASE("the example bot plays every shipped rule set and every mission without a forfeit") {
    const Program player;
    for (const char* file : {"ai.json", "mybot.py"})
        player.home.write(std::string("config/battleship/") + file,
                          contentsOf(std::string(PROJECT_ROOT "/examples/") + file));
    const Config config = loadConfig(shippedFolders(player.folders().playerConfig)).config;
    std::vector<Setup> setups;
    for (const SharedRules& rules : config.ruleSets)
        setups.push_back({rules, {{}, {shippedLevel("beginner")}}, 1});
    for (const Mission& mission : config.campaign.missions)
        setups.push_back(mission.setup(*config.findLevel(mission.commander), 1));
    RunningBots bots(
        botLauncher(config.bots, [](std::string_view line) { FAIL_CHECK(std::string(line)); }));
    for (Setup& setup : setups) {
        setup.seats.blue.computer = *config.findLevel("mybot");
        const Record start = Record::of(setup);
        Session session(start, seatsOf(start, {}, bots.seats()));
        session.playOut();
        CHECK_MESSAGE(!session.record().forfeit, setup.rules->id);
    }
    CHECK(player.run("campaign --measure mybot --games 1 --threads 1").status == 0);
}

TEST_CASE("the game's own bot command can be entered, and follows the rules in play") {
    const Program player;
    player.home.write("config/battleship/ai.json",
                      R"({"twin": {"strategy": "program", "command": [")" BATTLESHIP_PROGRAM
                      R"(", "bot", "--level", "captain"]}})");
    const auto report = nlohmann::json::parse(
        player.run("arena twin expert --games 6 --rules task-force --json").output)["levels"][0];
    CHECK(report["forfeits"] == 0);
    CHECK(report["weapon_uses"] !=
          nlohmann::json{
              {"sonar", 0}, {"straddle", 0}, {"torpedo", 0}, {"air-strike", 0}, {"broadside", 0}});
    CHECK(player.run("bot --level twin").status == 2);
    CHECK(player.run("arena expert expert --hider twin").status == 2);
}

TEST_CASE("in the window a bot is played by mouse, its forfeit is told, and leaving ends it") {
    const BotKeeper keeper;
    const auto waitFor = [](Player& player, const std::string& title) {
        REQUIRE(eventually([&] {
            player.wait();
            return player.at(title);
        }));
    };
    Player player({.seed = 1}, {.speed = instantSpeed, .rules = "classic", .level = "twice"},
                  keeper.config());
    player.click("quick");
    for (const char* cell : {"A1", "A2", "A3"}) {
        waitFor(player, "Your turn");
        player.click(player.target(cell));
        if (eventually([&] {
                player.wait();
                return !player.at("Shots in the air");
            }) &&
            !player.at("Your turn"))
            break;
    }
    waitFor(player, "Victory");
    player.wait(3);
    CHECK(player.sees("twice forfeits: it made an illegal move"));
    CHECK(player.data.profile.service().merit == 0);

    player.settings.level = "linger";
    player.clickEach("menu quick");
    waitFor(player, "Your turn");
    CHECK(keeper.traces.running() == 2);
    player.clickEach("pause quit");
    CHECK(keeper.traces.allEnd());
    player.click("continue");
    waitFor(player, "Your turn");
}

}  // namespace
}  // namespace battleship

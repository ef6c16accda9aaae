#include <doctest/doctest.h>

#include "engine/io/stored/player_files.hpp"
#include "tests/support/player.hpp"
#include "tests/support/wayward_bots.hpp"

namespace battleship {
namespace {

/// Four quick levels, so that little time goes on the odds.
void drawFour(Player& player, int seriesChoice) {
    player.click("tournament");
    player.choose("size", 0, 2);
    player.choose("series", seriesChoice, 3);
    player.clickEach("entrant-beginner entrant-intermediate entrant-expert entrant-captain start");
}

Tournament storedBy(Player& player) {
    return player.data.tournament.load().value();
}

void watchToResult(Player& player) {
    for (int second = 0; second < 600 && player.at("Spectating"); ++second) player.wait(1);
}

TEST_CASE("a tournament is followed from the draw to the champion, with a pick in each tie") {
    Player player({.seed = 1}, {.speed = instantSpeed});
    drawFour(player, 1);
    CHECK(player.sees("Winner of Semi-final 1"));
    for (const std::string tie : {"Semi-final 1", "Semi-final 2", "Final"}) {
        player.click("next");
        REQUIRE(player.at(tie));
        for (int odds = 0; odds < 2; ++odds) player.waitForAnalyst();
        CHECK(player.sees("CHANCE OF WINNING"));
        player.clickEach("pick-blue pick-red");
        CHECK(player.sees("Your pick:"));
        player.click(tie == "Final" ? "watch" : "skip");
        watchToResult(player);
        player.wait(1);
        CHECK(player.sees("WINNER"));
        CHECK(player.sees("GAME 2"));
        player.click("onward");
    }
    player.wait(3);
    const Tournament tournament = storedBy(player);
    REQUIRE(player.at("Champion"));
    CHECK(player.sees(upperCase(tournament.champion()->commander->callSign)));
    CHECK(player.sees(fmt::format("{} of 3 right", tournament.pickScore().right)));
    CHECK(player.data.profile.service() == ServiceRecord{});
    CHECK(player.data.matches.list(MatchStore::Shelf::Unfinished).empty());

    player.click("menu");
    CHECK_FALSE(player.offers("continue"));
    player.clickEach("tournament last champion again");
    CHECK(player.at("Tournament"));
}

TEST_CASE("picks are made on the bracket, and a round is skipped with one click") {
    Player player({.seed = 1});
    drawFour(player, 0);
    player.wait(1);
    for (int odds = 0; odds < 3; ++odds) player.waitForAnalyst();
    player.clickEach("pick-1-blue pick-1-red pick-2-blue pick-2-blue skip-round");
    player.wait(5);
    const Tournament tournament = storedBy(player);
    CHECK(tournament.nextTie() == tournament.finalTie());
    CHECK(tournament.ties[0].pick == Side::Red);
    CHECK_FALSE(tournament.ties[1].pick);
    CHECK_FALSE(tournament.ties[2].hasBegun);
    CHECK_FALSE(player.offers("pick-1-blue"));

    for (int odds = 0; odds < 2; ++odds) player.waitForAnalyst();
    player.clickEach("pick-3-red next watch");
    CHECK(player.sees("Your pick:"));
    player.clickEach("back quit continue skip-round");
    player.wait(2);
    player.click("champion");
    CHECK(player.at("Champion"));
}

TEST_CASE("a tie comes out the same whether it is watched, skipped, or left and continued") {
    const auto gamesAfter = [](const std::function<void(const std::filesystem::path&)>& follow) {
        const ScratchFolder folder;
        {
            Player player({.seed = 2}, {}, shippedConfig(), folder.path());
            drawFour(player, 1);
        }
        follow(folder.path());
        std::vector<Log> logs;
        for (const char* game : {"tie-1-game-1.json", "tie-1-game-2.json"})
            logs.push_back(loadRecord(folder.path() / "tournament" / game).value().log);
        return logs;
    };
    const auto skip = [](const std::filesystem::path& folder) {
        Player({}, {}, shippedConfig(), folder).clickEach("continue next skip");
    };
    const auto skipped = gamesAfter(skip);
    CHECK(skipped == gamesAfter([](const std::filesystem::path& folder) {
              Player player({}, {.speed = instantSpeed}, shippedConfig(), folder);
              player.clickEach("continue next watch");
              watchToResult(player);
          }));
    CHECK(skipped == gamesAfter([&](const std::filesystem::path& folder) {
              {
                  Player player({}, {}, shippedConfig(), folder);
                  player.clickEach("continue next watch");
                  player.wait(12);
              }
              const std::size_t turns =
                  loadRecord(folder / "tournament/tie-1-game-1.json").value().turns();
              CHECK(turns > 10);
              Player player({}, {}, shippedConfig(), folder);
              player.clickEach("continue next");
              CHECK(player.sees("Picks are closed"));
              player.tap(player.control("watch").centre());
              player.press(Key::Space);
              CHECK(player.sees(fmt::format("Move {}.", turns)));
              player.click("skip");
              CHECK(player.sees("GAME 2"));
          }));
}

TEST_CASE("a tie that was left part way is listed as begun") {
    Player player({.seed = 1});
    drawFour(player, 0);
    player.clickEach("next watch");
    player.wait(3);
    player.press(Key::Escape);
    player.clickEach("quit quick pause quit continue");
    CHECK(player.sees("Semi-final 1 · Begun"));
}

TEST_CASE("a decided tie is watched again game by game, and its result stands") {
    Player player({.seed = 1}, {.speed = 8});
    drawFour(player, 1);
    player.clickEach("next skip back");
    const std::vector<Side> winners = storedBy(player).ties[0].winners;
    player.clickEach("tie-1 again");
    CHECK(player.sees("Blue 0 : 0 Red"));
    bool sawSecondGame = false;
    while (player.at("Replay")) {
        sawSecondGame =
            sawSecondGame || (player.sees("Blue 0 : 2 Red") || player.sees("Blue 2 : 0 Red") ||
                              player.sees("Blue 1 : 1 Red"));
        player.wait(0.2F);
    }
    CHECK(sawSecondGame);
    CHECK(player.at("Semi-final 1"));
    player.click("game-2");
    CHECK(player.at("Replay"));
    CHECK(storedBy(player).ties[0].winners == winners);
}

TEST_CASE(
    "an unfinished tournament is listed with the saved matches, and replaced only on asking") {
    Player player({.seed = 1});
    drawFour(player, 0);
    player.clickEach("next skip onward back quick pause quit");
    CHECK(player.sees("Tournament + 1 match"));
    player.clickEach("tournament start cancel back continue");
    CHECK(player.sees("Semi-final 2 is next"));
    player.clickEach("card-0 back tournament start yes");
    CHECK(storedBy(player).nextTie() == 0);
    CHECK_FALSE(player.data.tournament.loadGame(0, 0));
    player.clickEach("back continue delete-0 yes");
    CHECK_FALSE(player.data.tournament.load());
    CHECK(player.data.matches.list(MatchStore::Shelf::Unfinished).size() == 1);
}

TEST_CASE(
    "a tournament is open in one copy at a time, and outlives a lost game or a stale bracket") {
    const ScratchFolder folder;
    const std::filesystem::path files = folder.path() / "tournament";
    {
        Player first({.seed = 1}, {}, shippedConfig(), folder.path());
        drawFour(first, 0);
        Player second({}, {}, shippedConfig(), folder.path());
        second.click("continue");
        CHECK(second.sees("open in another copy"));
        first.clickEach("next skip onward");
        const std::string before = contentsOf(files / "bracket.json");
        first.clickEach("next skip");
        first.waitForAnalyst();
        folder.write(files / "bracket.json", before);
    }
    std::filesystem::remove(files / "tie-1-game-1.json");
    Player player({}, {}, shippedConfig(), folder.path());
    player.clickEach("continue tie-1 again");
    CHECK(player.sees("WINNER"));
    CHECK(storedBy(player).nextTie() == 2);
}

TEST_CASE("a tournament's files from a later release are left alone, and the bracket says so") {
    const ScratchFolder folder;
    const std::string later = R"({"format": 99})";
    std::filesystem::copy(fixturePath("tournament-4"), folder.path() / "tournament");
    folder.write("tournament/tie-2-game-1.json", later);
    Player({}, {}, shippedConfig(), folder.path()).clickEach("continue next skip onward");
    CHECK(contentsOf(folder.path() / "tournament/tie-2-game-1.json") == later);

    folder.write("tournament/bracket.json", later);
    Player player({.seed = 1}, {}, shippedConfig(), folder.path());
    drawFour(player, 0);
    CHECK(player.sees("lost if you leave"));
    player.clickEach("next watch back quit");
    CHECK(player.at("Leave the match?"));
    CHECK(contentsOf(folder.path() / "tournament/bracket.json") == later);
}

TEST_CASE("the stored tournament of each format is played to its end") {
    const ScratchFolder folder;
    std::filesystem::copy(fixturePath("tournament-4"), folder.path() / "tournament");
    Player player({}, {}, shippedConfig(), folder.path());
    player.clickEach("continue tie-1");
    CHECK(player.sees("GAME 1"));
    player.clickEach("back next skip onward next skip onward");
    CHECK(player.at("Champion"));
}

TEST_CASE("an outside bot is entered only if it is ticked, and goes out if it forfeits") {
    const ScratchFolder own;
    own.write("ai.json", waywardLevels());
    Player player({.seed = 1}, {.rules = "classic"}, loadConfig(shippedFolders(own.path())).config);
    player.clickEach("tournament entrant-pages entrant-twice start");
    const std::vector<Level> entrants = storedBy(player).entrants;
    CHECK(std::ranges::count_if(entrants, &Level::isOutsideBot) == 1);
    const auto place = std::ranges::find(entrants, "twice", &Level::id) - entrants.begin();
    player.clickEach(fmt::format("tie-{} skip", place / 2 + 1));
    CHECK(player.sees("twice forfeits: it made an illegal move"));
    CHECK(BotTraces{own.path()}.allEnd());
}

}  // namespace
}  // namespace battleship

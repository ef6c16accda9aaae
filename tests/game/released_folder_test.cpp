// tests/fixtures/player-1 is a whole player's folder, as the first release wrote it in real play.
// It is never regenerated: every later release must open it.

#include <doctest/doctest.h>

#include "engine/ai/shooter.hpp"
#include "engine/io/stored/player_files.hpp"
#include "game/present/wording/match_words.hpp"
#include "tests/support/player.hpp"
#include "tests/support/player_data.hpp"
#include "tests/support/program.hpp"

namespace battleship {
namespace {

namespace fs = std::filesystem;

const fs::path releasedFolder = fixturePath("player-1");

struct ReturningPlayer : Program {
    ReturningPlayer() { fs::copy(releasedFolder, home.path(), fs::copy_options::recursive); }

    LoadedConfig config() const { return loadConfig(shippedFolders(folders().playerConfig)); }
    std::vector<Record> matchesIn(const std::string& shelf) const {
        return recordsIn(folders().playerData / shelf);
    }
};

std::vector<std::string> outlinesOf(const std::vector<Record>& records) {
    std::vector<std::string> outlines;
    for (const Record& record : records) {
        const auto seat = [&](Side side) {
            const auto& computer = record.setup.seats[side].computer;
            return computer ? computer->id : "person";
        };
        outlines.push_back(fmt::format(
            "{} {} {} {} {}{}{}", record.setup.rules->id, seat(Side::Blue), seat(Side::Red),
            record.turns(), record.winner() ? colourName(*record.winner()) : "open",
            record.hinted ? " hinted" : "", record.endsInSurrender() ? " surrendered" : ""));
    }
    return outlines;
}

TEST_CASE("a released player's settings, rule sets, levels and remarks open whole") {
    const ReturningPlayer player;
    CHECK(loadSettings(player.folders()).value ==
          Settings{.masterVolume = 65,
                   .musicVolume = 65,
                   .speed = instantSpeed,
                   .reducedMotion = true,
                   .windowSize = WindowSize{1200, 760},
                   .quality = Quality::High,
                   .notation = Notation::Numbers,
                   .rules = "classic",
                   .level = "captain",
                   .blueLevel = "captain",
                   .redLevel = "intermediate",
                   .lastFleet = {{"Carrier", {cellAt("A6"), Axis::Across, 5}},
                                 {"Battleship", {cellAt("A3"), Axis::Across, 4}},
                                 {"Cruiser", {cellAt("E9"), Axis::Across, 3}},
                                 {"Submarine", {cellAt("F3"), Axis::Across, 3}},
                                 {"Destroyer", {cellAt("C9"), Axis::Down, 2}}}});

    const auto [config, faults] = player.config();
    REQUIRE(faults.empty());
    CHECK(config.findRules("pacific")->description == "As shipped, with my own words on the card.");
    CHECK(config.findLevel("expert")->thinkingDelayMs == 100);
    CHECK(config.findLevel("mate")->name == "First Mate");
    CHECK(learns(*config.findLevel("pupil")));
    CHECK(config.messages.at(Occasion::Miss).front() == "Only brine.");
    CHECK(player.run("fleet config/battleship/lagoon.csv --rules lagoon").output ==
          "Крейсер,A1,HR\nI-15,F1,VD\nI-15,A4,VD\nCanoë,E5,HR\n");
}

TEST_CASE("a released player's matches, service record and habits open whole") {
    const ReturningPlayer player;
    CHECK(outlinesOf(player.matchesIn("saves")) ==
          std::vector<std::string>{
              "classic person admiral 25 open", "salvo person mate 4 open hinted",
              "rafts person beginner 5 open", "sea-battle person person 14 open",
              "pacific person person 0 open"});
    std::vector<std::string> replays = outlinesOf(player.matchesIn("replays"));
    CHECK(replays.size() == 16);
    std::erase_if(replays, [](const std::string& line) { return line.starts_with("lagoon"); });
    CHECK(replays == std::vector<std::string>{
                         "classic person admiral 71 Red", "pacific person beginner 195 Blue hinted",
                         "rafts person beginner 39 Red", "sudden-death person person 128 Blue",
                         "salvo captain intermediate 27 Blue",
                         "classic person captain 3 Red surrendered"});

    const ServiceRecord service = loadServiceRecord(player.folders(), player.config().config).value;
    CHECK(service.rank() == 1);
    CHECK(service.opponents ==
          std::vector<ServiceRecord::OpponentStats>{
              {{"admiral", "Admiral"}, {"classic", "Classic"}, 0, 1, 35, 9, 0},
              {{"beginner", "Beginner"}, {"pacific", "Pacific"}, 1, 0, 98, 17, 0},
              {{"beginner", "Beginner"}, {"lagoon", "Lagoon"}, 3, 6, 258, 54, 28},
              {{"pupil", "Pupil"}, {"lagoon", "Lagoon"}, 0, 1, 20, 4, 0},
              {{"beginner", "Beginner"}, {"", "rafts"}, 0, 1, 19, 0, 0},
              {{"captain", "Captain"}, {"classic", "Classic"}, 0, 1, 1, 0, 0}});
    REQUIRE(service.recent.size() == 14);
    CHECK(service.recent[1] == ServiceRecord::Game{"20261225-150534-221913-61f1", true, true, 17});

    const Habits habits = loadHabits(player.folders()).value;
    const Record firstReplay = player.matchesIn("replays").front();
    REQUIRE(habits.encounters.size() == 2);
    CHECK(habits.encounters[0].fleet == firstReplay.fleets.blue);
    CHECK(habits.encounters[0].shots.size() == 35);
    CHECK(habits.encounters[1].grid == Grid{7, 6});
}

TEST_CASE("a released player's saves are played to their ends, and nothing earlier is lost") {
    const ReturningPlayer player;
    const std::vector<Record> saves = player.matchesIn("saves");
    const ServiceRecord serviceBefore =
        loadServiceRecord(player.folders(), player.config().config).value;
    const Habits habitsBefore = loadHabits(player.folders()).value;

    // In one of the saves a side has yet to deploy.
    const std::string toTheEnd = "random\n" + everyCellManyTimes({});
    for (auto save = saves.rbegin(); save != saves.rend(); ++save) {
        CHECK(player.run("text --resume --record end.json", toTheEnd).says("you win!"));
        CHECK(player.errors() == "");
        const Record end = loadRecord(player.home.path() / "end.json").value();
        CHECK(end.id == save->id);
        CHECK(end.date == save->date);
        CHECK(end.hinted == save->hinted);
        CHECK(end.fleets.blue == save->fleets.blue);
        CHECK(std::equal(save->log.begin(), save->log.end(), end.log.begin()));
    }
    CHECK(player.matchesIn("saves").empty());
    CHECK(player.matchesIn("replays").size() == 21);
    for (const auto& replay : fs::directory_iterator(releasedFolder / "data/battleship/replays")) {
        CHECK(contentsOf(player.folders().playerData / "replays" / replay.path().filename()) ==
              contentsOf(replay.path()));
    }

    const ServiceRecord service = loadServiceRecord(player.folders(), player.config().config).value;
    REQUIRE(service.recent.size() == serviceBefore.recent.size() + 3);
    CHECK(std::equal(serviceBefore.recent.begin(), serviceBefore.recent.end(),
                     service.recent.begin()));
    CHECK(service.opponents[0].wins + service.opponents[0].losses == 2);
    CHECK(service.opponents[2] == serviceBefore.opponents[2]);
    const Habits habits = loadHabits(player.folders()).value;
    REQUIRE(habits.encounters.size() == 3);
    CHECK(std::equal(habitsBefore.encounters.begin(), habitsBefore.encounters.end(),
                     habits.encounters.begin()));
}

TEST_CASE("the window shows a released player's saves, replays and service record") {
    const ReturningPlayer returning;
    Player player({}, loadSettings(returning.folders()).value, returning.config().config,
                  returning.folders().playerData);
    CHECK(player.sees("5 matches"));
    CHECK(player.sees("Classic · Captain"));
    player.click("service");
    CHECK(player.sees("ENSIGN"));
    CHECK(player.sees("Beginner Lagoon 3 6 21% 28 shots"));
    player.clickEach("back replays pages");
    player.click(player.find("Weaver vs Fiddler"));
    CHECK(player.at("Replay"));
    for (int times = 0; times < 2; ++times) player.press(Key::Escape);
    player.click("continue");
    player.click(player.find("Kraken  ·  Admiral"));
    CHECK(player.at("Your turn"));
}

}  // namespace
}  // namespace battleship

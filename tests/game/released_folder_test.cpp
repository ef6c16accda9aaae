// tests/fixtures/player-1 is a whole player's folder, as the first release wrote it in real play.
// It is never regenerated: every later release must open it.

#include <doctest/doctest.h>

#include "engine/io/stored/settings_file.hpp"
#include "tests/support/player.hpp"
#include "tests/support/player_data.hpp"
#include "tests/support/program.hpp"

namespace battleship {
namespace {

namespace fs = std::filesystem;

const fs::path releasedFolder = PROJECT_ROOT "/tests/fixtures/player-1";

struct ReturningPlayer : Program {
    ReturningPlayer() { fs::copy(releasedFolder, home.path(), fs::copy_options::recursive); }

    LoadedConfig config() const {
        Folders both = shippedFolders();
        both.playerConfig = folders().playerConfig;
        return loadConfig(both);
    }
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
            record.turns.size(), record.winner() ? colourName(*record.winner()) : "open",
            record.hinted ? " hinted" : "", record.surrendered ? " surrendered" : ""));
    }
    return outlines;
}

/// Enough to finish any of the saves, though two people share the lines and one has yet to deploy.
std::string answersToTheEnd() {
    std::string typed = "random\n";
    for (int pass = 0; pass < 12; ++pass) {
        for (const Cell cell : CellSet::wholeOf({}).cells()) typed += cellName(cell) + '\n';
    }
    return typed;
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

    const ServiceRecord service = loadServiceRecord(player.folders()).value;
    CHECK(service.rank == 1);
    CHECK(service.postings ==
          std::vector<ServiceRecord::Posting>{{"Admiral", "Classic", 0, 1, 35, 9, 0},
                                              {"Beginner", "Pacific", 1, 0, 98, 17, 0},
                                              {"Beginner", "Lagoon", 3, 6, 258, 54, 28},
                                              {"Pupil", "Lagoon", 0, 1, 20, 4, 0},
                                              {"Beginner", "rafts", 0, 1, 19, 0, 0},
                                              {"Captain", "Classic", 0, 1, 1, 0, 0}});
    REQUIRE(service.recent.size() == 14);
    CHECK(service.recent[1] == ServiceRecord::Game{"20261225-150534-221913-61f1", true, true, 17});

    const Habits habits = loadHabits(player.folders()).value;
    const Record againstAdmiral = player.matchesIn("replays").front();
    REQUIRE(habits.encounters.size() == 2);
    CHECK(habits.encounters[0].fleet == againstAdmiral.fleets.blue);
    CHECK(habits.encounters[0].shots.size() == 35);
    CHECK(habits.encounters[1].grid == Grid{7, 6});
}

TEST_CASE("a released player's saves are played to their ends, and nothing earlier is lost") {
    const ReturningPlayer player;
    const std::vector<Record> saves = player.matchesIn("saves");
    const ServiceRecord serviceBefore = loadServiceRecord(player.folders()).value;
    const Habits habitsBefore = loadHabits(player.folders()).value;

    for (auto save = saves.rbegin(); save != saves.rend(); ++save) {
        CHECK(player.run("text --resume --record end.json", answersToTheEnd()).says("you win!"));
        CHECK(player.errors() == "");
        const Record end = *loadRecord(player.home.path() / "end.json");
        CHECK(end.id == save->id);
        CHECK(end.date == save->date);
        CHECK(end.hinted == save->hinted);
        CHECK(end.fleets.blue == save->fleets.blue);
        CHECK(std::equal(save->turns.begin(), save->turns.end(), end.turns.begin()));
    }
    CHECK(player.matchesIn("saves").empty());
    CHECK(player.matchesIn("replays").size() == 21);
    for (const auto& replay : fs::directory_iterator(releasedFolder / "data/battleship/replays")) {
        CHECK(contentsOf(player.folders().playerData / "replays" / replay.path().filename()) ==
              contentsOf(replay.path()));
    }

    const ServiceRecord service = loadServiceRecord(player.folders()).value;
    REQUIRE(service.recent.size() == serviceBefore.recent.size() + 3);
    CHECK(std::equal(serviceBefore.recent.begin(), serviceBefore.recent.end(),
                     service.recent.begin()));
    CHECK(service.postings[0].wins + service.postings[0].losses == 2);
    CHECK(service.postings[2] == serviceBefore.postings[2]);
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
    player.click("Service record");
    CHECK(player.sees("ENSIGN"));
    CHECK(player.sees("Beginner Lagoon 3 6 21% 28 shots"));
    for (const std::string button : {"Back", "Replays", "Captain vs Intermediate"})
        player.click(button);
    CHECK(player.at("Replay"));
    for (int times = 0; times < 2; ++times) player.press(Key::Escape);
    for (const std::string button : {"Continue", "You vs Admiral"}) player.click(button);
    CHECK(player.at("Your turn"));
}

}  // namespace
}  // namespace battleship

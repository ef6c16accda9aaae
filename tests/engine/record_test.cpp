#include <doctest/doctest.h>

#include "engine/ai/intent.hpp"
#include "engine/duel/debrief.hpp"
#include "engine/duel/duel.hpp"
#include "engine/duel/forecast.hpp"
#include "engine/io/stored/record_file.hpp"
#include "engine/io/stored/service_file.hpp"
#include "tests/support/random_rules.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/support/shipped.hpp"

namespace battleship {
namespace {

const std::string recordFixture = PROJECT_ROOT "/tests/fixtures/match-1.json";

void playOn(Duel& duel, std::size_t untilTurn = 1000) {
    while (duel.record().turns.size() < untilTurn && !duel.winner())
        *duel.fire(duel.shotRequest()->think());
}

std::string faultIn(const std::string& text) {
    const ScratchFolder folder;
    folder.write("match.json", text);
    const auto record = loadRecord(folder.path() / "match.json");
    return record ? "none" : record.error().message;
}

std::string fixtureWith(const std::string& original, const std::string& replacement) {
    std::string text = contentsOf(recordFixture);
    return text.replace(text.find(original), original.size(), replacement);
}

TEST_CASE("A saved match goes on exactly as it would have, under any rules and at any level") {
    const ScratchFolder folder;
    Random random(1);
    for (int trial = 0; trial < 15; ++trial) {
        const Level& level = shippedConfig().levels[trial % shippedConfig().levels.size()];
        const SharedRules rules = trial < 5 ? shippedRules("classic") : randomPlayableRules(random);
        Setup setup{rules, {{level}, {shippedLevel("captain")}}, random.next()};
        Duel earlier(setup);
        playOn(earlier);
        setup.seats.blue.habits.remember(earlier.record().encounterWith(Side::Red).value());

        Duel duel(setup.rematch());
        playOn(duel, random.below(12));
        REQUIRE_FALSE(saveRecord(folder.path() / "match.json", duel.record()));
        Duel resumed = Duel::resume(*loadRecord(folder.path() / "match.json"));
        CHECK(resumed.rules() == duel.rules());
        CHECK(resumed.setup().seats.blue.computer == level);
        playOn(duel);
        playOn(resumed);
        CHECK(resumed.record().turns == duel.record().turns);
    }
}

TEST_CASE("A match record of format 1 opens whole, and is written back with only keys added") {
    const Record record = *loadRecord(recordFixture);
    CHECK(record.winner() == Side::Blue);
    CHECK(record.setup.seats.red.computer->id == "admiral");
    CHECK(record.setup.seats.red.habits.encounters.size() == 1);
    const ScratchFolder folder;
    REQUIRE_FALSE(saveRecord(folder.path() / "match.json", record));
    std::string expected = fixtureWith(R"("format": 1)", R"("format": 2)");
    expected.insert(expected.find(R"("rules_id")"), "\"seed_chosen\": false,\n  ");
    expected.insert(expected.find(R"("turns")"), "\"hint\": \"\",\n  ");
    CHECK(contentsOf(folder.path() / "match.json") == expected);
}

TEST_CASE("A match record of format 2 opens whole, and is written back the same") {
    const std::string fixture = PROJECT_ROOT "/tests/fixtures/match-2.json";
    const Record record = *loadRecord(fixture);
    CHECK(record.setup.seedChosen);
    CHECK(record.hint == cellAt("F6"));
    const ScratchFolder folder;
    REQUIRE_FALSE(saveRecord(folder.path() / "match.json", record));
    CHECK(contentsOf(folder.path() / "match.json") == contentsOf(fixture));
}

TEST_CASE("A cut, impossible, huge or deep record is refused with the reason") {
    const std::string whole = contentsOf(recordFixture);
    for (std::size_t length = 0; length + 2 < whole.size(); length += 37)
        CHECK(faultIn(whole.substr(0, length)).find("not valid JSON") != std::string::npos);
    for (const auto& [text, reason] : std::vector<std::pair<std::string, std::string>>{
             {fixtureWith(R"("answers": "miss")", R"("answers": "hit")"), "the fleet answers"},
             {fixtureWith(R"("by": "blue")", R"("by": "red")"), "other side's turn"},
             {fixtureWith(R"("winner": "blue")", R"("winner": "red")"), "do not end that way"},
             {fixtureWith(R"("surrendered": "nobody")", R"("surrendered": "red")"),
              "no battle left"},
             {fixtureWith(R"("cell": "A1")", R"("cell": "P1")"), "off the grid"},
             {fixtureWith(R"("format": 1)", R"("format": 99)"), "newer version"},
             {fixtureWith(R"("turns")", R"("hint": "A1 B1", "turns")"), "expected one cell"},
             {R"({"format": 1})", "missing"},
             {whole + std::string(4 << 20, ' '), "4 MiB"},
             {std::string(100, '[') + std::string(100, ']'), "64 levels"}}) {
        const std::string fault = faultIn(text);
        INFO(fault);
        CHECK(fault.find(reason) != std::string::npos);
    }
}

TEST_CASE("The debrief weighs each shot against the best on offer") {
    const SharedRules rules = shared(withShips(
        {.grid = {6, 6}, .turn = TurnRule::AgainAfterHit, .first = FirstMove::Blue}, {6}));
    Duel duel(Setup{rules});
    for (int side = 0; side < 2; ++side) REQUIRE_FALSE(duel.deploy(fleetOn({"aaaaaa"}, *rules)));
    // Blue hits A1, wastes a shot on F6, and after Red's miss finishes the row.
    for (const Cell cell : cellsAt("A1 F6 E5 B1 C1 D1 E1 F1")) REQUIRE(duel.fire(std::array{cell}));

    const Debrief blue = debriefOf(duel.record()).blue;
    CHECK(blue.shots[0].chance() == doctest::Approx(1.0 / 6));
    CHECK(blue.shots[1].chance() == 0);
    CHECK(blue.shots[1].bestChance() == 0.5);
    CHECK(blue.costliest() == std::vector<std::size_t>{1});
    CHECK(blue.luck() == doctest::Approx(6 - (1.0 / 6 + 0.5 + 4)));
    CHECK(blue.skill() == 90);
}

TEST_CASE("The forecast follows the match") {
    Duel duel(
        {shippedRules("classic"), {{shippedLevel("captain")}, {shippedLevel("beginner")}}, 1});
    playOn(duel);
    CHECK(blueWinChance(duel.record(), 0) > 0.9);
    CHECK(blueWinChance(duel.record(), duel.record().turns.size()) == 1);

    Duel even({shippedRules("salvo"), {{shippedLevel("expert")}, {shippedLevel("expert")}}, 2});
    CHECK(blueWinChance(even.record(), 0) == doctest::Approx(0.5).epsilon(0.15));
}

TEST_CASE("A shot's intent is only what its level is capable of") {
    const Observation seen = seenAfter({"", "", ".aaaa", "", "......bb"}, "C3 D3");
    const auto kindAt = [&](const std::string& level, const std::string& cell) {
        return intentOf(shippedLevel(level), seen, cellAt(cell)).kind;
    };
    CHECK(kindAt("beginner", "E3") == Intent::Kind::AtRandom);
    CHECK(kindAt("intermediate", "E3") == Intent::Kind::SweepingRow);
    CHECK(kindAt("intermediate", "D4") == Intent::Kind::AtRandom);
    CHECK(kindAt("expert", "E3") == Intent::Kind::FollowingLine);
    CHECK(kindAt("expert", "D4") == Intent::Kind::Probing);
    CHECK(kindAt("expert", "J9") == Intent::Kind::Searching);
    CHECK(intentOf(shippedLevel("captain"), seen, cellAt("J9")).quarry == "Ship 2");
}

TEST_CASE(
    "Rank rises with wins and falls with defeats, and only beating Admiral earns the top one") {
    ServiceRecord service;
    auto game = [&, games = 0](const std::string& level, bool win, bool hinted = false) mutable {
        Record record = *loadRecord(recordFixture);
        record.id = std::to_string(++games);
        record.setup.seats.red.computer = shippedLevel(level);
        record.hinted = hinted;
        if (!win) {
            record.turns.pop_back();
            record.surrendered = Side::Blue;
        }
        service.add(record);
        service.add(record);
        return service.rank;
    };

    CHECK(game("expert", false) == 0);
    CHECK(game("expert", true) == 1);
    CHECK(game("admiral", true, true) == 1);
    for (int wins = 0; wins < 40; ++wins) game("beginner", true);
    CHECK(service.rank == ServiceRecord::topRank - 1);
    CHECK(game("admiral", true) == ServiceRecord::topRank);
    CHECK(game("beginner", true) == ServiceRecord::topRank);
    CHECK(game("captain", false) == ServiceRecord::topRank - 1);
    CHECK(service.postings.front().wins == 1);
    CHECK(service.postings.front().losses == 1);
    CHECK(std::ssize(service.recent) == ServiceRecord::mostRecent);
}

TEST_CASE("A win from a chosen seed, or in a rematch after one, earns no rank and no best game") {
    Record record = *loadRecord(recordFixture);
    record.setup.seedChosen = true;
    CHECK(record.setup.rematch().seedChosen);
    ServiceRecord service;
    service.add(record);
    CHECK(service.rank == 0);
    CHECK(service.postings.at(0).wins == 1);
    CHECK(service.postings.at(0).bestGame == 0);
    CHECK(service.recent.at(0).seedChosen);
}

TEST_CASE("A service record of each format opens whole, and the latest is written back the same") {
    const ScratchFolder folder;
    const Folders folders{.playerData = folder.path()};
    ServiceRecord expected{3,
                           {{"Captain", "Classic", 4, 1, 240, 80, 39}},
                           {{"a", true, false, 44}, {"b", false, true, 25}}};
    folder.write("service.json", contentsOf(PROJECT_ROOT "/tests/fixtures/service-1.json"));
    CHECK(loadServiceRecord(folders).value == expected);

    const std::string latest = contentsOf(PROJECT_ROOT "/tests/fixtures/service-2.json");
    expected.recent[0].seedChosen = true;
    folder.write("service.json", latest);
    CHECK(loadServiceRecord(folders).value == expected);
    REQUIRE_FALSE(saveServiceRecord(folders, expected));
    CHECK(contentsOf(folder.path() / "service.json") == latest);
}

TEST_CASE("A huge object, list or run of faults is refused with a short report") {
    std::string keys;
    std::string repeats;
    std::string objects;
    for (int item = 0; item < 50'000; ++item) {
        keys += "\"k" + std::to_string(item) + "\": 0,\n";
        repeats += "\"k\": 0,\n";
        objects += "{},";
    }
    CHECK(faultIn('{' + keys + R"("last": 0})").find("format: missing") != std::string::npos);
    CHECK(faultIn(fixtureWith(R"("turns")", keys + R"("turns")")).find("unknown key \"k0\"") !=
          std::string::npos);
    CHECK(faultIn('{' + repeats + R"("last": 0})").find(":2: \"k\" is repeated") !=
          std::string::npos);
    CHECK(faultIn('[' + objects + "{}]").find("found a list of 50001") != std::string::npos);
}

}  // namespace
}  // namespace battleship

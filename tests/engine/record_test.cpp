
#include <doctest/doctest.h>

#include "engine/io/stored/player_files.hpp"
#include "engine/session/session.hpp"
#include "tests/support/matches.hpp"
#include "tests/support/random_rules.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/support/shipped.hpp"
#include "tests/support/text.hpp"

namespace battleship {
namespace {

std::string faultIn(const std::string& text) {
    const ScratchFolder folder;
    folder.write("match.json", text);
    const auto record = loadRecord(folder.path() / "match.json");
    return record ? "none" : record.error().message.english();
}

std::string fixtureWith(const std::string& original, const std::string& replacement,
                        const std::string& name = "match-1.json") {
    return withFirstReplaced(fixture(name), original, replacement);
}

TEST_CASE("A saved match goes on exactly as it would have, under any rules and at any level") {
    const ScratchFolder folder;
    Random random(1);
    for (int trial = 0; trial < 25; ++trial) {
        Level level = shippedConfig().levels[trial % shippedConfig().levels.size()];
        level.commander.reset();
        level.metInCampaign = false;
        const SharedRules rules = trial < 10 ? shippedRules(trial < 5 ? "classic" : "task-force")
                                             : randomPlayableRules(random);
        Setup setup{rules, {{level}, {shippedLevel("captain")}}, random.next()};
        setup.seats.blue.habits.remember(
            playedOn(Record::of(setup)).encounterWith(Side::Red).value());
        const Record saved = playedOn(Record::of(setup.rematch()), random.below(12));
        REQUIRE(saveRecord(folder.path() / "match.json", saved));
        const Record loaded = loadRecord(folder.path() / "match.json").value();
        CHECK(*loaded.setup.rules == *saved.setup.rules);
        CHECK(loaded.setup.seats.blue.computer == level);
        CHECK(playedOn(loaded).log == playedOn(Record::of(setup.rematch())).log);
    }
}

TEST_CASE("A match record of format 1 opens whole, and is the same once saved again") {
    const Record record = loadRecord(fixturePath("match-1.json")).value();
    CHECK(record.winner() == Side::Blue);
    CHECK(record.setup.seats.red.computer->id == "admiral");
    CHECK(record.setup.seats.red.habits.encounters.size() == 1);
    const ScratchFolder folder;
    REQUIRE(saveRecord(folder.path() / "match.json", record));
    const Record again = loadRecord(folder.path() / "match.json").value();
    CHECK(again.log == record.log);
    CHECK(again.fleets == record.fleets);
    CHECK(again.setup.seats.red.habits == record.setup.seats.red.habits);
}

TEST_CASE("A match record of formats 2 to 4 opens whole, and is written as format 4") {
    const ScratchFolder folder;
    for (const std::string name : {"match-2.json", "match-3.json", "match-4.json"}) {
        const Record record = loadRecord(fixturePath(name)).value();
        CHECK(record.setup.seedChosen);
        CHECK(record.hint == Hint{cellAt("F6")});
        REQUIRE(saveRecord(folder.path() / "match.json", record));
        CHECK(contentsOf(folder.path() / "match.json") == fixture("match-4.json"));
    }
}

TEST_CASE("A record with weapons and islands opens whole, and a false one is refused") {
    const std::string name = "match-3-armed.json";
    const Record record = loadRecord(fixturePath(name)).value();
    CHECK(record.setup.rules->landOf(Side::Red).size() > 2);
    CHECK(record.hint.value().weapon);
    const ScratchFolder folder;
    REQUIRE(saveRecord(folder.path() / name, record));
    CHECK(contentsOf(folder.path() / name) ==
          fixtureWith(R"("format": 3)", R"("format": 4)", name));

    for (const auto& [original, replacement, reason] : std::vector<std::array<std::string, 3>>{
             {R"("echo": "contact")", R"("echo": "clear")", "has a false answer"},
             {R"("weapon": "sonar")", R"("weapon": "laser")", R"(no weapon "laser")"},
             {R"("cost": 3)", R"("cost": 10)", "costs 10 supply"},
             {R"("chart": [)", R"("chart": ["A2", "B1",)", "cuts A1 off"},
             {R"("chart")", R"("map")", "chart: missing"}}) {
        const std::string fault = faultIn(fixtureWith(original, replacement, name));
        CHECK_MESSAGE(mentions(fault, reason), fault);
    }
}

TEST_CASE("A rule set or a level that has no name in a record goes by its id") {
    const ScratchFolder folder;
    const auto setupWithout = [&](const std::string& member) {
        folder.write("match.json", fixtureWith(member, "", "match-3-armed.json"));
        return loadRecord(folder.path() / "match.json").value().setup;
    };
    CHECK(setupWithout(R"("name": "Task Force",)").rules->name == "task-force");
    CHECK(setupWithout(R"("name": "Admiral",)").seats.red.computer.value().name == "admiral");
}

TEST_CASE("A cut, impossible, huge or deep record is refused with the reason") {
    const std::string whole = fixture("match-1.json");
    for (std::size_t length = 0; length + 2 < whole.size(); length += 37)
        CHECK(mentions(faultIn(whole.substr(0, length)), "not valid JSON"));
    for (const auto& [text, reason] : std::vector<std::pair<std::string, std::string>>{
             {fixtureWith(R"("answers": "miss")", R"("answers": "hit")"), "the fleet answers"},
             {fixtureWith(R"("by": "blue")", R"("by": "red")"), "other side's turn"},
             {fixtureWith(R"("winner": "blue")", R"("winner": "red")"), "do not end that way"},
             {fixtureWith(R"("surrendered": "nobody")", R"("surrendered": "red")"),
              "no battle left"},
             {fixtureWith(R"("cell": "A1")", R"("cell": "P1")"), "off the grid"},
             {fixtureWith(R"("format": 1)", R"("format": 99)"), "newer version"},
             {fixtureWith(R"("turns")", R"("hint": "A1 B1", "turns")"), "expected one cell"},
             {fixtureWith(R"("miss")", R"("hit")", "match-3.json"),
              "move 1 has a false answer at C10"},
             {fixtureWith(R"("number": 2)", R"("number": 3)", "match-3.json"), "log[1].number"},
             {R"({"format": 1})", "missing"},
             {whole + std::string(4 << 20, ' '), "4 MiB"},
             {std::string(100, '[') + std::string(100, ']'), "64 levels"}}) {
        const std::string fault = faultIn(text);
        INFO(fault);
        CHECK(mentions(fault, reason));
    }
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
    CHECK(mentions(faultIn('{' + keys + R"("last": 0})"), "format: missing"));
    CHECK(mentions(faultIn(fixtureWith(R"("turns")", keys + R"("turns")")), "unknown key \"k0\""));
    CHECK(mentions(faultIn('{' + repeats + R"("last": 0})"), ":2: \"k\" is repeated"));
    CHECK(mentions(faultIn('[' + objects + "{}]"), "found a list of 50001"));
}

}  // namespace
}  // namespace battleship

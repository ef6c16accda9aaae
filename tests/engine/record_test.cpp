#include <atomic>
#include <limits>

#include <doctest/doctest.h>

#include "engine/ai/intent.hpp"
#include "engine/analysis/debrief.hpp"
#include "engine/analysis/every_core.hpp"
#include "engine/analysis/forecast.hpp"
#include "engine/analysis/stand_in.hpp"
#include "engine/io/stored/player_files.hpp"
#include "engine/session/session.hpp"
#include "tests/support/matches.hpp"
#include "tests/support/random_rules.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/support/shipped.hpp"

namespace battleship {
namespace {

const std::string recordFixture = PROJECT_ROOT "/tests/fixtures/match-1.json";

std::string faultIn(const std::string& text) {
    const ScratchFolder folder;
    folder.write("match.json", text);
    const auto record = loadRecord(folder.path() / "match.json");
    return record ? "none" : record.error().message.english();
}

std::string fixtureWith(const std::string& original, const std::string& replacement,
                        const std::string& name = "match-1.json") {
    std::string text = fixture(name);
    return text.replace(text.find(original), original.size(), replacement);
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
    const Record record = loadRecord(recordFixture).value();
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

TEST_CASE("A match record of format 2 or 3 opens whole, and is written as format 3") {
    const ScratchFolder folder;
    for (const std::string name : {"match-2.json", "match-3.json", "match-4.json"}) {
        const Record record = loadRecord(PROJECT_ROOT "/tests/fixtures/" + name).value();
        CHECK(record.setup.seedChosen);
        CHECK(record.hint == Hint{cellAt("F6")});
        REQUIRE(saveRecord(folder.path() / "match.json", record));
        CHECK(contentsOf(folder.path() / "match.json") == fixture("match-4.json"));
    }
}

TEST_CASE("A record with weapons and islands opens whole, and a false one is refused") {
    const std::string name = "match-3-armed.json";
    const Record record = loadRecord(PROJECT_ROOT "/tests/fixtures/" + name).value();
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
        CHECK_MESSAGE(fault.find(reason) != std::string::npos, fault);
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
             {fixtureWith(R"("miss")", R"("hit")", "match-3.json"),
              "move 1 has a false answer at C10"},
             {fixtureWith(R"("number": 2)", R"("number": 3)", "match-3.json"), "log[1].number"},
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
    Session session = battleOn({"aaaaaa"}, rules);
    // Blue hits A1, wastes a shot on F6, and after Red's miss finishes the row.
    fire(session, "A1 F6 E5 B1 C1 D1 E1 F1");

    const Debrief blue = debriefOf(session.record()).blue;
    CHECK(blue.shots[0].chance() == doctest::Approx(1.0 / 6));
    CHECK(blue.shots[1].chance() == 0);
    CHECK(blue.shots[1].bestChance() == 0.5);
    CHECK(blue.costliest() == std::vector<std::size_t>{1});
    CHECK(blue.luck() == doctest::Approx(6 - (1.0 / 6 + 0.5 + 4)));
    CHECK(blue.skill() == 90);
}

TEST_CASE("The debrief weighs a weapon against the best aim that it had") {
    Session session = battleOn({"aaaaa", "bbbb", "ccc", "ddd", "ee"}, shared(armedToTheTeeth()));
    use(session, "broadside", "A1");
    use(session, "sonar", "E5");
    const PerSide<Debrief> debriefs = debriefOf(session.record());

    const JudgedShot& inTheCorner = debriefs.blue.shots.at(0);
    CHECK(inTheCorner.chance() < 0.4);
    CHECK(setOf("E5 F5 E6 F6").contains(inTheCorner.best));
    CHECK(debriefs.blue.cellsFiredAt() == 4);
    CHECK(debriefs.blue.hits() == 4);
    CHECK(debriefs.blue.expectedHits() == doctest::Approx(0.08 + 2 * 0.115 + 0.143).epsilon(0.02));
    CHECK(debriefs.red.cellsFiredAt() == 0);
    CHECK(debriefs.red.luck() == 0);
}

TEST_CASE("The forecast follows the match") {
    const Record uneven = playedOn(
        between(shippedLevel("captain"), shippedLevel("beginner"), shippedRules("classic"), 1));
    CHECK(blueWinChance(uneven, 0) > 0.9);
    CHECK(blueWinChance(uneven, uneven.turns()) == 1);
    const Record even = playedOn(
        between(shippedLevel("expert"), shippedLevel("expert"), shippedRules("salvo"), 2), 0);
    CHECK(blueWinChance(even, 0) == doctest::Approx(0.5).epsilon(0.15));

    Rules unarmedRed = *shippedRules("task-force");
    unarmedRed.weapons.red.clear();
    const Level& captain = shippedLevel("captain");
    CHECK(blueWinChance(playedOn(between(captain, captain, shared(unarmedRed), 3), 0), 0) > 0.75);
}

TEST_CASE("Admiral's stand-in plays legally under any rules, and far better than Expert") {
    Random random(1);
    int wins = 0;
    for (int game = 0; game < 200; ++game) {
        const bool isOdd = game % 2 == 0;
        const SharedRules rules =
            isOdd ? randomPlayableRules(random) : random.pick(shippedConfig().ruleSets);
        const Record start =
            between(shippedLevel("admiral"), shippedLevel("expert"), rules, random.next());
        Session session(start, seatsOf(start, [&](Side side) {
                            return standInFor(start.setup, side, random);
                        }));
        REQUIRE(session.run());
        wins += !isOdd && session.record().winner() == Side::Blue ? 1 : 0;
    }
    CHECK(wins > 70);
}

TEST_CASE("Work on every core does each job once, and stops when it is told to") {
    std::vector<int> runs(500);
    runOnEveryCore(runs.size(), [&](std::size_t job) { ++runs[job]; });
    CHECK(std::ranges::count(runs, 1) == 500);

    std::atomic<bool> isStopped = false;
    std::atomic<std::size_t> done = 0;
    runOnEveryCore(
        std::numeric_limits<std::size_t>::max() / 2, [&](std::size_t) { ++done; },
        [&](std::size_t count) { return !(isStopped = count >= 10); });
    CHECK(isStopped);
    CHECK(done >= 10);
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

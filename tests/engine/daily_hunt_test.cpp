#include "engine/campaign/daily_hunt.hpp"

#include <doctest/doctest.h>
#include <fmt/ranges.h>

#include "engine/campaign/hunt_log.hpp"
#include "engine/io/stored/player_files.hpp"
#include "engine/text/unicode.hpp"
#include "tests/support/missions.hpp"

namespace battleship {
namespace {

Day dayAt(const std::string& name) {
    return dayNamed(name).value();
}

/// All that makes a hunt what it is, on one line.
std::string huntInFull(const std::string& date) {
    const Record record = Session(Record::of(dailyHunt(dayAt(date)))).record();
    const Rules& rules = *record.setup.rules;
    std::string line = fmt::format("{} {} {}x{} supply {} touch {} wrecks {} land {} fleet", date,
                                   rules.name, rules.grid.width, rules.grid.height,
                                   record.refereeAfter(0).supplyOf(Side::Blue), rules.shipsMayTouch,
                                   rules.showsWrecks, cellNames(rules.landOf(Side::Red).cells()));
    for (const Ship& ship : record.fleets.red)
        line += fmt::format(" {} {}-{}", ship.id, cellName(ship.berth.origin),
                            cellName(ship.berth.last()));
    for (const Weapon& weapon : rules.weapons.blue)
        line +=
            fmt::format(" {} {} {}", weapon.id, weapon.cost, fmt::join(patternRows(weapon), "/"));
    return line;
}

// Players compare results across machines and releases, so the fixture is never to be remade.
TEST_CASE("The hunt of each date is pinned") {
    const std::vector<std::string> pinned = wordsOf(fixture("daily-hunts.txt"), "\n");
    REQUIRE(pinned.size() == 11);
    for (const std::string& line : pinned) CHECK(huntInFull(line.substr(0, 10)) == line);
}

TEST_CASE("A hunt is fought alone, on a supply that never grows, against a par that can be met") {
    for (int day = 0; day < 14; ++day) {
        const Setup hunt = dailyHunt(dayAt("2027-02-20") + std::chrono::days(day));
        const Record record = wonByBlue(hunt, 2);
        for (const Move& move : record.log) {
            CHECK(move.side == Side::Blue);
            CHECK(move.supply.blue == hunt.rules->supply.start);
        }
        const HuntResult result = HuntResult::of(record);
        CHECK(result.turns == record.turns());
        CHECK(result.trace.starts_with("..x"));
        CHECK(std::ranges::count(result.trace, 'X') == hunt.rules->fleets.red.size());
        CHECK(Session(Record::of(record.rematch())).record().fleets.red == record.fleets.red);
        CHECK(record.rematch().hunt->practice);
    }
    const Setup hunt = dailyHunt(dayAt("2027-01-01"));
    CHECK(parOf(hunt) == parOf(hunt));
    CHECK((parOf(hunt) > 12 && parOf(hunt) < 60));
}

TEST_CASE("A hunt's record opens whole, and is written back the same") {
    const ScratchFolder folder;
    const Record record = loadRecord(fixturePath("match-4-hunt.json")).value();
    CHECK(dayName(record.setup.hunt.value().day) == "2026-12-28");
    REQUIRE(saveRecord(folder.path() / "match.json", record));
    CHECK(contentsOf(folder.path() / "match.json") == fixture("match-4-hunt.json"));
}

TEST_CASE("Only a real date, written in full, is one") {
    CHECK(dayName(dayAt("2028-02-29")) == "2028-02-29");
    for (const char* odd : {"", "2027-02-29", "2027-13-01", "2027-1-1", "2027/01/01", "27-01-2027",
                            "+027-01-01", "2027-01-01 "})
        CHECK_MESSAGE(!dayNamed(odd), odd);
}

TEST_CASE("A streak waits for today's hunt, and ends at a gap or a hunt given up") {
    HuntLog hunts;
    for (const char* date : {"2026-12-26", "2026-12-27", "2026-12-28", "2026-12-31", "2027-01-01"})
        hunts.results[dayAt(date)] = {.turns = 20};
    CHECK(hunts.streakOn(dayAt("2027-01-01")) == 2);
    CHECK(hunts.streakOn(dayAt("2027-01-02")) == 2);
    CHECK(hunts.streakOn(dayAt("2027-01-03")) == 0);
    hunts.results[dayAt("2027-01-02")] = {};
    hunts.results[dayAt("2027-01-03")] = {.turns = 20};
    CHECK(hunts.streakOn(dayAt("2027-01-02")) == 0);
    CHECK(hunts.streakOn(dayAt("2027-01-03")) == 1);
    CHECK(hunts.longestStreak() == 3);
}

}  // namespace
}  // namespace battleship

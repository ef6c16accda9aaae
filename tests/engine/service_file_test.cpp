#include <doctest/doctest.h>
#include <fmt/format.h>

#include "engine/campaign/daily_hunt.hpp"
#include "engine/io/stored/player_files.hpp"
#include "tests/support/matches.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/support/shipped.hpp"

namespace battleship {
namespace {

TEST_CASE("A service record of each format opens whole, and the latest is written back the same") {
    const ScratchFolder folder;
    const Folders folders{.playerData = folder.path()};
    const auto opened = [&](const std::string& name) {
        folder.write("service.json", fixture(name));
        return loadServiceRecord(folders, shippedConfig()).value;
    };
    ServiceRecord expected{
        .merit = 105,
        .opponents = {{{"captain", "Captain"}, {"classic", "Classic"}, 4, 1, 240, 80, 39}},
        .recent = {{"a", true, false, 44}, {"b", false, true, 25}},
        .beaten = {"captain"},
        .gradesBeaten = 0b01000};
    CHECK(expected.rank() == 3);
    CHECK((opened("service-1.json") == expected));
    expected.recent[0].seedChosen = true;
    CHECK((opened("service-2.json") == expected));
    CHECK((opened("service-3.json") == expected));

    expected.medals = {{"first-victory", "2026-12-29 10:00"}, {"not-yet-made", "2030-01-01 09:00"}};
    expected.campaign.stars = {{"long-gone", 0b101}, {"two-raiders", 0b011}};
    expected.hunts.results[dayNamed("2026-12-28").value()] = {4, 19, true, ".xxX"};
    expected.worthyWinsInARow = 2;
    CHECK((opened("service-4.json") == expected));
    REQUIRE(saveServiceRecord(folders, expected));
    CHECK(contentsOf(folder.path() / "service.json") == fixture("service-4.json"));
}

TEST_CASE("Every rank of the first format is kept, and outlasts one defeat by Expert") {
    const ScratchFolder folder;
    for (int rank = 0; rank <= topRank; ++rank) {
        folder.write("service.json", fmt::format(R"({{"format": 1, "rank": {}}})", rank));
        const int merit =
            loadServiceRecord({.playerData = folder.path()}, shippedConfig()).value.merit;
        CHECK(rankFor(merit) == rank);
        CHECK(rankFor(meritAfterDefeat(merit, shippedLevel("expert"))) == rank);
    }
}

TEST_CASE("Stars that are written in wide letters are a fault like any other") {
    const ScratchFolder folder;
    folder.write("service.json", R"({"format": 4, "missions": [{"id": "a", "stars": "жж*"}]})");
    CHECK(loadServiceRecord({.playerData = folder.path()}, shippedConfig()).value ==
          ServiceRecord{});
    CHECK(std::filesystem::exists(folder.path() / "service.json.unreadable-1"));
}

TEST_CASE("Results follow a level that is renamed, and one that is gone keeps its name") {
    const ScratchFolder folder;
    const Folders folders{.playerData = folder.path()};
    Config config = shippedConfig();
    for (Level& level : config.levels) level.name += " II";
    folder.write("service.json", fixture("service-3.json"));
    CHECK(loadServiceRecord(folders, config).value.opponents.at(0).level.name == "Captain II");

    folder.write("service.json", fixture("service-1.json"));
    ServiceRecord service = loadServiceRecord(folders, config).value;
    CHECK(service.opponents.at(0).level == ServiceRecord::Entry{"", "Captain"});
    Record record = playedOn(
        between(shippedLevel("expert"), shippedLevel("captain"), shippedRules("classic"), 1));
    record.setup.seats.blue = {};
    service.add(record, {});
    REQUIRE(service.opponents.size() == 1);
    CHECK(service.opponents[0].level.id == "captain");
}

}  // namespace
}  // namespace battleship

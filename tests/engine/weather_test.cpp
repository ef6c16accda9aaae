#include <set>

#include <doctest/doctest.h>
#include <fmt/format.h>

#include "engine/io/stored/player_files.hpp"
#include "tests/support/matches.hpp"
#include "tests/support/own_config.hpp"

namespace battleship {
namespace {

TEST_CASE("Five weathers are shipped, each with a light and an ambience of its own") {
    Lines ids;
    std::set<std::uint32_t> tints;
    for (const Weather& weather : shippedConfig().weathers) {
        ids.push_back(weather.id);
        tints.insert(weather.light.tint);
        CHECK(weather.ambience == weather.id);
    }
    CHECK(ids == Lines{"dawn", "noon", "sunset", "night", "storm"});
    CHECK(tints.size() == ids.size());
}

TEST_CASE("A player's weather.json changes a weather key by key, and adds new ones") {
    const Config config = configWith("weather.json", R"({
        "night": {"sea": {"deep": "#0a0B0c"}, "rain": 0.5},
        "fog": {"sea": {"swell": 0}, "mist": 1, "menus": true}})");
    const Weather& night = *config.findWeather("night");
    CHECK(night.sea.deep == 0x0A0B0C);
    CHECK(night.rain == 0.5);
    CHECK(night.sea.sheen == shippedConfig().findWeather("night")->sea.sheen);
    CHECK(config.menuWeather().name == "fog");
    CHECK(config.menuWeather().mist == 1);
}

TEST_CASE("A fault in weather.json names its key and its cause") {
    const auto check = [](const std::string& text, const std::string& part) {
        checkOnlyFault("weather.json", text, part);
    };
    for (const char* colour : {"blue", "#123", "#12345G", "1234567", "#-12345", ""}) {
        check(fmt::format(R"({{"noon": {{"sea": {{"deep": "{}"}}}}}})", colour),
              "weather.json: noon.sea.deep: expected a colour");
    }
    check(R"({"noon": {"sun": {"colour": 255}}})", "noon.sun.colour: expected text");
    check(R"({"noon": {"rain": 2}})", "noon.rain: expected a number from 0 to 1, found 2");
    check(R"({"noon": {"sun": {"width": 0}}})", "noon.sun.width: expected a number from 0.05");
    check(R"({"noon": {"ambience": "../music/menu"}})", "noon.ambience: expected the name");
    check(R"({"noon": {"sun": {"color": "#FFFFFF"}}})", R"(did you mean "colour"?)");
    check(R"({"strom": {"rain": 0}})", R"(did you mean "storm"?)");
    check(R"({"random": {"sea": {}}})", "random: expected another id");
    check(R"({"dawn": {"menus": true}, "noon": {"menus": true}})", "expected one weather");
}

TEST_CASE("A weather that a match names is saved with it, and changes no fleet or shot") {
    const Level& level = shippedLevel("expert");
    const Record plain = between(level, level, shippedRules("classic"), 7);
    Record stormy = plain;
    stormy.setup.weather = "storm";
    stormy = playedOn(stormy);
    CHECK(stormy.fleets.red == playedOn(plain).fleets.red);
    CHECK(stormy.log == playedOn(plain).log);

    const ScratchFolder folder;
    for (const Record& record : {stormy, playedOn(plain)}) {
        REQUIRE(saveRecord(folder.path() / "match.json", record));
        CHECK(loadRecord(folder.path() / "match.json").value().setup.weather ==
              record.setup.weather);
    }
    CHECK(stormy.setup.rematch().weather == "storm");
}

}  // namespace
}  // namespace battleship

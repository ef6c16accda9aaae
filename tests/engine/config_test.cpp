#include "engine/io/config/config.hpp"

#include <algorithm>

#include <doctest/doctest.h>
#include <fmt/format.h>

#include "engine/text/unicode.hpp"
#include "tests/support/own_config.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/support/shipped.hpp"
#include "tests/support/text.hpp"

namespace battleship {
namespace {

void checkRulesFault(const std::string& keys, const std::string& part) {
    checkOnlyFault("rules.json", R"({"classic": {)" + keys + "}}", part);
}

std::string repeated(const std::string& text, int times) {
    std::string all;
    for (int time = 0; time < times; ++time) all += text;
    return all;
}

TEST_CASE("The shipped files hold the defaults and enough remarks") {
    const Config& config = shippedConfig();
    CHECK(config.ruleSets.size() == 6);
    CHECK(config.ruleSets.front()->id == "pacific");
    CHECK(config.defaultLevel().id == "expert");
    CHECK(shippedRules("sudden-death")->placementFile == "ship_placement.csv");

    const Lines& hits = config.messages.at(Occasion::Hit);
    CHECK(hits.size() >= 12);
    for (const char* remark : {"Great shot", "Hit her again!", "Go for the kill!"}) {
        CHECK(std::ranges::count(hits, remark) == 1);
    }
    for (const auto& [occasion, remarks] : config.messages) CHECK(remarks.size() >= 8);
}

TEST_CASE("No shipped remark names a ship") {
    for (const auto& [occasion, remarks] : shippedConfig().messages) {
        for (const std::string& remark : remarks) {
            for (const char* ship :
                 {"carrier", "battleship", "cruiser", "destroyer", "sub", "patrol"}) {
                CHECK_MESSAGE(!mentions(lowerCase(remark), ship), remark);
            }
        }
    }
}

TEST_CASE("A player's file is laid over the shipped one key by key") {
    Rules expected = *shippedRules("salvo");
    expected.grid.width = 12;
    const Config config = configWith("rules.json", R"({"salvo": {"grid": {"width": 12}}})");
    CHECK(*config.findRules("salvo") == expected);
    CHECK(*config.ruleSets.front() == *shippedRules("pacific"));
}

TEST_CASE("A list is replaced whole") {
    const Messages messages = configWith("messages.json", R"({"hit": ["Touché"]})").messages;
    CHECK(messages.at(Occasion::Hit) == Lines{"Touché"});
    CHECK(messages.at(Occasion::Miss) == shippedConfig().messages.at(Occasion::Miss));

    const Config config = configWith(
        "rules.json", R"({"pacific": {"fleet": [{"name": "PT Boat", "length": 2, "count": 3}]}})");
    CHECK(config.ruleSets.front()->fleets.red == std::vector<ShipClass>(3, {"PT Boat", 2}));
}

TEST_CASE("A level can be added, and made the default, in JSON alone") {
    const Config config = configWith(
        "ai.json",
        R"({"mate": {"strategy": "hunt_and_target", "lattice": true, "default": true}})");
    const Level mate{.id = "mate", .name = "mate", .strategy = HuntAndTarget{.lattice = true}};
    CHECK(config.levels.back() == mate);
    CHECK(config.defaultLevel() == mate);
}

TEST_CASE("A level keeps its parameters unless its strategy changes") {
    const auto captainWith = [](const std::string& strategy) {
        const std::string text = R"({"captain": {"strategy": ")" + strategy + R"("}})";
        return configWith("ai.json", text).findLevel("captain")->strategy;
    };
    CHECK(captainWith("hunt_and_target") == shippedLevel("captain").strategy);
    CHECK(captainWith(" Random ") == Strategy{RandomFire{}});
}

TEST_CASE("Comments, byte-order marks, UTF-16 and any line ending are accepted") {
    const std::u16string wide = u"\uFEFF{\"hit\": [\"é🚢\"]}";
    std::string littleEndian;
    std::string bigEndian;
    for (const char16_t unit : wide) {
        littleEndian += {static_cast<char>(unit), static_cast<char>(unit >> 8)};
        bigEndian += {static_cast<char>(unit >> 8), static_cast<char>(unit)};
    }
    const std::string commented = "\xEF\xBB\xBF// mine\r{ /* one */\r\n\"hit\": [\"é🚢\"]}";
    for (const std::string& text : {commented, littleEndian, bigEndian}) {
        CHECK(configWith("messages.json", text).messages.at(Occasion::Hit) == Lines{"é🚢"});
    }
}

TEST_CASE("All of a file's faults are given at once, and none of the file is used") {
    const Loaded loaded = loadWith("ai.json", R"({
        "beginner": {"name": "Cadet"},
        "expert": {"name": "A", "name": "B", "thinking_delay_ms": -1, "latice": true},
        "captain": {"skips_gaps": "yes"}})");
    CHECK(
        loaded.faults ==
        Lines{
            R"(ai.json:3: "name" is repeated; expected each key once)",
            "ai.json: expert.thinking_delay_ms: expected a whole number from 0 to 10000, found -1",
            R"(ai.json: expert: unknown key "latice"; did you mean "lattice"?)",
            R"(ai.json: captain.skips_gaps: expected true or false, found "yes")"});
    CHECK(loaded.config.levels == shippedConfig().levels);
}

TEST_CASE("A file that is not JSON is refused with its line") {
    checkOnlyFault("ai.json", "{\n\"expert\": {},\n}", "ai.json:3: not valid JSON");
    checkOnlyFault("ai.json", "{\r\n\"expert\": yes\r\n}", "ai.json:2: not valid JSON");
    checkOnlyFault("ai.json", "{\"expert\": {\"name\": 1e999}}", "expected a smaller number");
    checkOnlyFault("messages.json", R"({"hit": ["Bang"],})", "no comma before");
    checkOnlyFault("messages.json", R"({"hit": ["Bang",]})", "no comma before");
    checkOnlyFault("ai.json", "", "ai.json:1: not valid JSON");
    checkOnlyFault("ai.json", "[]", "expected an object");
    checkOnlyFault("ai.json", "{\n\"caf\xE9\": {}}", "ai.json:2: expected text saved as UTF-8");
    checkOnlyFault("ai.json", std::string("{}\0{", 4), "expected text saved as UTF-8");
}

TEST_CASE("A file that is too large, too deep or too full is refused") {
    checkOnlyFault("ai.json", std::string(1 << 20, ' ') + "{}", "at most 1 MiB");
    checkOnlyFault("ai.json", std::string(100'000, '['), "nested too deeply");
    checkOnlyFault("ai.json", "[" + repeated("{},", 20'000) + "0]", "at most 10000 values");

    std::string levels = R"({"expert": {})";
    for (std::size_t extra = shippedConfig().levels.size(); extra <= 40; ++extra) {
        levels += fmt::format(R"(, "level{}": {{"strategy": "random"}})", extra);
    }
    checkOnlyFault("ai.json", levels + "}", "at most 40 entries");
}

TEST_CASE("Every value of a rule set is checked") {
    checkRulesFault(R"("grid": {"width": 17})",
                    "classic.grid.width: expected a whole number from 6");
    checkRulesFault(R"("grid": {"height": 8.5})", "found 8.5");
    checkRulesFault(R"("grid": {"height": 4294967306})", "found 4294967306");
    checkRulesFault(R"("grid": null)", "classic.grid: expected an object in { }, found null");
    checkRulesFault(R"("turn": "twice")", R"(expected "one_shot", "again_after_hit" or "salvo")");
    checkRulesFault(R"("name": "  ")", "expected text of 1 to 24 characters");
    checkRulesFault(R"("placement_file": "../fleet.csv")", "a file name with no folder");
    checkRulesFault(R"("fleet": [])", "expected a list of 1 to 12 objects");
    checkRulesFault(R"("fleet": [{"name": "Tug"}])", "classic.fleet[0].length: missing");
}

TEST_CASE("A ship's name must suit placement files and the bot protocol") {
    for (const std::string name : {"Tug,Boat", "Tug;Boat", "Tug_Boat", "=Tug", "D4"}) {
        checkRulesFault(R"("fleet": [{"length": 2, "name": ")" + name + R"("}])", inQuotes(name));
    }
    checkRulesFault(R"("fleet": [{"name": "Tug", "length": 2}, {"name": "TUG", "length": 3}])",
                    R"(fleet[1].name: "TUG" is repeated)");
}

TEST_CASE("A ship's name may have any accent, and an accent adds nothing to its length") {
    for (const std::string& name :
         Lines{"Ἀργώ", "Trần Hưng Đạo", "Щука", repeated("e\u0301", 20)}) {
        const Config config = configWith(
            "rules.json", R"({"own": {"fleet": [{"length": 2, "name": ")" + name + R"("}]}})");
        CHECK(config.ruleSets.back()->fleets.blue.front().name == name);
    }
}

TEST_CASE("A fleet that does not fit is refused with the reason") {
    checkRulesFault(R"("fleet": [{"name": "Tug", "length": 11}])", "does not fit on a 10x10 grid");
    checkRulesFault(R"("grid": {"width": 6, "height": 6}, "ships_may_touch": false,
                       "fleet": [{"name": "Tug", "length": 1, "count": 10}])",
                    "10 ships on a 6x6 grid without touching");
    checkRulesFault(R"("fleet": [{"name": "Tug", "length": 1, "count": 12},
                                 {"name": "Raft", "length": 1}])",
                    "1 to 12 ships, not 13");
}

TEST_CASE("Levels and remarks are checked") {
    checkOnlyFault("ai.json", R"({"expret": {"name": "X"}})", R"(did you mean "expert"?)");
    checkOnlyFault("ai.json", R"({"my level": {}})", "expected an id");
    checkOnlyFault("ai.json", R"({"beginner": {"lattice": true}})", R"(unknown key "lattice")");
    checkOnlyFault("ai.json", R"({"beginner": {"default": true}, "captain": {"default": true}})",
                   "expected one default");
    checkOnlyFault("messages.json", R"({"hit": []})", "hit: expected a list of 1 to 200 texts");
    checkOnlyFault("messages.json", R"({"hit": ["Bang", 7]})", "hit[1]: expected text");
    checkOnlyFault("messages.json", R"({"hit": [")" + repeated("é", 61) + R"("]})", "found 61");
    checkOnlyFault("messages.json", R"({"hit": ["\u001b[2J"]})", R"(found "\u001b[2J")");
    checkOnlyFault("messages.json", R"({"\n": []})", R"(unknown key "\u000a"; expected "hit", )");
}

TEST_CASE("Faulty or missing shipped files are reported, and the game is still playable") {
    const ScratchFolder shipped;
    shipped.write("rules.json", "{}");
    shipped.write("messages.json", "{");
    const auto [config, faults] = loadConfig({.shippedConfig = shipped.path()});
    CHECK(faults.size() == 4);
    CHECK(config.menuWeather().id == config.weathers.at(0).id);
    CHECK(checkPlayable(*config.ruleSets.at(0)));
    CHECK(config.defaultLevel() == config.levels.at(0));
    for (const auto& [occasion, remarks] : shippedConfig().messages) {
        CHECK_FALSE(config.messages.at(occasion).empty());
    }
}

TEST_CASE("A folder in place of a file, or a file in place of the folder, is reported") {
    const ScratchFolder player;
    player.write("ai.json/file", "");
    Folders folders = shippedFolders();
    for (const auto& path : {player.path(), player.path() / "ai.json/file"}) {
        folders.playerConfig = path;
        CHECK(loadConfig(folders).faults.size() == 1);
    }
}

TEST_CASE("The letters of a ship's name are whatever Unicode calls letters") {
    const auto fleetOf = [](const std::string& name) {
        return R"("fleet": [{"length": 2, "name": ")" + name + "\"}]";
    };
    for (const std::string name : {"驱逐舰", "구축함", "विध्वंसक", "Ægir II", "I-15", "Type ٣"}) {
        CHECK(configWith("rules.json", R"({"classic": {)" + fleetOf(name) + "}}")
                  .findRules("classic")
                  ->fleets.blue.at(0)
                  .name == name);
    }
    for (const std::string name : {"×", "÷", "Raft×", "٣", "🚢", "D4"})
        checkRulesFault(fleetOf(name), "expected a letter");
}

TEST_CASE("A side may have a fleet of its own, and a ship an id and a hull apart from her name") {
    const Config config = configWith("rules.json", R"({"classic": {"red": {"fleet": [
        {"id": "raider", "name": "Sea Wolf", "hull": "submarine", "length": 3}]}}})");
    const Rules& rules = *config.findRules("classic");
    CHECK(rules.fleets.blue == shippedRules("classic")->fleets.blue);
    CHECK(rules.fleets.red == std::vector<ShipClass>{{"raider", 3, "Sea Wolf", Hull::Submarine}});
    checkRulesFault(R"("red": {"fleet": [{"name": "Ark", "length": 11}]})", "does not fit");
    checkRulesFault(R"("fleet": [{"name": "Ark", "id": "D4", "length": 1}])",
                    "fleet[0].id: expected");
}

TEST_CASE("A flood of faults in a config file is cut short") {
    std::string keys;
    for (int key = 0; key < 5000; ++key) keys += fmt::format("\"k{}\": 0, ", key);
    const Lines faults = loadWith("messages.json", '{' + keys + "\"last\": 0}").faults;
    CHECK(faults.size() == 101);
    CHECK(faults.back() == "messages.json: too many faults; the rest are not listed");
}

TEST_CASE("No shipped remark speaks of another result than its own") {
    const std::vector<std::string> sinking{"sunk",   "sink", "down",    "davy",
                                           "bottom", "gone", "done for"};
    const std::vector<std::string> striking{"hit", "hole", "burning"};
    const std::vector<std::string> missing{"miss", "splash", "wide", "empty", "gone from"};
    const auto checkFreeOf = [](Occasion occasion, const std::vector<std::string>& words) {
        for (const std::string& remark : shippedConfig().messages.at(occasion)) {
            for (const std::string& word : words)
                CHECK_MESSAGE(!mentions(' ' + lowerCase(remark), ' ' + word), remark);
        }
    };
    checkFreeOf(Occasion::Miss, striking);
    for (const Occasion occasion : {Occasion::Miss, Occasion::Hit, Occasion::Streak})
        checkFreeOf(occasion, sinking);
    for (const Occasion occasion : {Occasion::Hit, Occasion::Streak, Occasion::Sinking})
        checkFreeOf(occasion, missing);
}

}  // namespace
}  // namespace battleship

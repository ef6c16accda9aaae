#include <doctest/doctest.h>

#include "engine/io/stored/custom_rules_file.hpp"
#include "engine/rules/islands.hpp"
#include "tests/support/player.hpp"

namespace battleship {
namespace {

/// Clicks a stepper's plus, or its minus for a negative number.
void step(Player& player, const std::string& id, int steps) {
    for (int click = 0; click < std::abs(steps); ++click) player.choose(id, steps > 0 ? 1 : 0, 2);
}

std::vector<SharedRules> customRulesOf(const Player& player) {
    Config config;
    REQUIRE(loadCustomRules(player.files.folders, config));
    return config.ruleSets;
}

TEST_CASE("a rule set is made with the mouse, named, kept and played") {
    Player player({}, {.speed = instantSpeed});
    player.clickEach("cvc custom");
    step(player, "width", -2);
    step(player, "islands", 2);
    step(player, "count-0", -1);
    step(player, "count-5", 2);
    player.choose("turn", 2, 3);
    player.clickEach("weapon-torpedo weapon-air-strike");
    CHECK(player.sees("No carrier"));
    step(player, "cost-torpedo", -3);
    step(player, "supply", 2);
    player.type("Reef {0} run");
    player.click("keep");

    const Rules rules = *customRulesOf(player).at(0);
    CHECK(rules.name == "Reef {0} run");
    CHECK(rules.grid == Grid{8, 10});
    CHECK(islandsOf(rules) == 2);
    CHECK(rules.fleets.red.size() == 6);
    CHECK(rules.turn == TurnRule::Salvo);
    REQUIRE(rules.weapons.red.size() == 1);
    CHECK(rules.weapons.red.front().cost == 2);
    CHECK(rules.supply.perTurn == 3);
    CHECK(player.settings.watchedRules == "custom.reef-run");
    player.click("start");
    player.wait(15);
    CHECK(player.game.title().ends_with("wins"));
}

TEST_CASE("a fleet that cannot fit, or a name that is taken, is told at once and cannot be kept") {
    Player player;
    player.clickEach("pvc custom");
    step(player, "length-0", 6);
    CHECK(player.sees("does not fit on a 10x10 grid"));
    player.click("keep");
    CHECK(customRulesOf(player).empty());
    step(player, "width", 1);
    CHECK(player.sees("The fleet fits."));
    player.type("ask force");
    player.press(Key::Home);
    player.type("t");
    CHECK(player.sees("Another rule set has this name."));
    player.clickEach("keep back cancel back yes");
    CHECK(customRulesOf(player).empty());
}

TEST_CASE("custom rules are edited and deleted, and rules.json is never touched") {
    Player player;
    const std::string handWritten = "// mine\n{\"classic\": {\"name\": \"My rules\"}}";
    player.home.write("config/rules.json", handWritten);
    player.clickEach("pvc custom keep custom keep edit");
    step(player, "height", 2);
    player.click("keep");
    REQUIRE(customRulesOf(player).size() == 2);
    CHECK(customRulesOf(player).front()->grid.height == 10);
    CHECK(customRulesOf(player).back()->grid.height == 12);

    player.clickEach("edit delete yes");
    CHECK(customRulesOf(player).size() == 1);
    CHECK(player.settings.rules == "pacific");
    CHECK(contentsOf(player.home.path() / "config/rules.json") == handWritten);
}

TEST_CASE("a damaged custom-rules.json is named, and never overwritten") {
    Player player;
    player.home.write("config/custom-rules.json", R"({"format": 3, "rule_sets": [)");
    player.clickEach("pvc custom keep");
    CHECK(player.sees("Mend or remove it"));
    CHECK(contentsOf(player.home.path() / "config/custom-rules.json").ends_with("["));
}

TEST_CASE("custom rules of format 3 open whole, and are written back the same") {
    const ScratchFolder folder;
    const Folders folders{.playerConfig = folder.path()};
    folder.write("custom-rules.json", fixture("custom-rules-3.json"));
    Config config;
    REQUIRE(loadCustomRules(folders, config));
    const Rules rules = *config.ruleSets.at(0);
    CHECK(rules.weapons.blue.size() == 5);
    CHECK(keepCustomRules(folders, config, rules) == rules.id);
    CHECK(contentsOf(folder.path() / "custom-rules.json") == fixture("custom-rules-4.json"));
}

}  // namespace
}  // namespace battleship

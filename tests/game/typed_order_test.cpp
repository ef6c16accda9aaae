#include "engine/bots/typed_order.hpp"

#include <doctest/doctest.h>

#include "tests/support/dialogue.hpp"
#include "tests/support/program.hpp"
#include "tests/support/text.hpp"
#include "tests/support/two_players.hpp"

namespace battleship {
namespace {

/// What is said once the battle has begun, with each fleet in the first five rows.
std::string armedDialogue(const std::string& typed, const Rules& rules = armedToTheTeeth()) {
    const std::string fleet = "A1 right\nA2 right\nA3 right\nA4 right\nA5 right\n";
    const std::string said = Dialogue{.config = configOf(rules)}(fleet + fleet + typed);
    return said.substr(said.find("Start the battle!"));
}

TEST_CASE("an order is read as people type it, and every aim reads back") {
    const Rules rules = armedToTheTeeth();
    const auto read = [&](const std::string& text) {
        return readTypedOrder(text, rules, Side::Blue).value().value();
    };
    for (const char* text : {"air-strike E5", "Air strike e5", "AIRSTRIKE 5 5", " air_strike, E-5"})
        CHECK(read(text) == WeaponUse{"air-strike", cellAt("E5")});
    CHECK(read("straddle E5") == read("straddle E5 across"));
    CHECK(read("torpedo J5") == read("torpedo J5 left"));
    for (const Weapon& weapon : rules.weapons.blue) {
        for (const WeaponUse& use : everyAimOf(weapon, rules.grid))
            REQUIRE(read(typedOrder(weapon, use)) == use);
    }
    CHECK_FALSE(readTypedOrder("E5", rules, Side::Blue));
}

TEST_CASE("a bad order is refused with the cause, and costs no turn") {
    for (const auto& [order, cause] :
         {std::pair{"broadside", "Broadside needs a cell, as in: broadside E5"},
          {"broadside K5", "off the grid, which runs from A1 to J10"},
          {"broadside here", R"("here" is not a cell)"},
          {"brodside E5", R"(the nearest is "broadside")"},
          {"laser E5", R"(no weapon "laser"; expected "sonar")"},
          {"straddle E5 sideways", R"("sideways" is not a direction)"},
          {"straddle E5 up", "Straddle lies across or down"},
          {"torpedo A1", "needs the edge cell where it enters and the way it runs"},
          {"torpedo E5 right", "must enter at an edge"},
          {"sonar E5\nsonar H8", "Only one weapon may be used in a turn"},
          {"sonar I9\nJ10", "A scan has already cleared J10"},
          {"sonar \x1B[2J{}", "is not a cell"}}) {
        const std::string said = armedDialogue(std::string(order) + '\n');
        CHECK_MESSAGE(occurrences(said, cause) == 1, said);
        CHECK(occurrences(said, "IRF fire") + occurrences(said, "\x1B") == 0);
    }
}

TEST_CASE("the terminal tells of supply, land, contacts, and a weapon that is lost") {
    Rules rules = armedToTheTeeth();
    rules.supply = {.start = 4, .secondStart = 4};
    rules.charts.red.land = setOf("J1");
    const std::string said =
        armedDialogue("weapons\nJ1\nsonar F1\nJ2\nstraddle A5\nsonar E5\n", rules);
    for (const char* words :
         {"PBF supply: 5 of 10. Ready: sonar (3), straddle (4), torpedo (5).", "torpedo A5 right",
          "  #.#\n", "Turned: straddle E5 down", "J1 is land.", "Contact!",
          "  1 . . . . ? ? ? . . ^", "IRF spends 4 supply: Straddle across A5.", "Lost: sonar.",
          "Sonar was lost with the Destroyer."})
        CHECK_MESSAGE(occurrences(said, words) > 0, words, said);
}

TEST_CASE("review names each weapon's order and the best one") {
    const Program program;
    program.run("text --mode cvc --rules task-force --level admiral --seed 1 --record match.json");
    CHECK(program.run("review match.json").says("For a weapon, the chance is"));
    const Ran review = program.run("review match.json --json");
    CHECK(review.says(R"("best_order": "sonar )"));
    CHECK(review.says(R"("result": "clear")"));
}

}  // namespace
}  // namespace battleship

#include <doctest/doctest.h>
#include <fmt/format.h>

#include "engine/rules/islands.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/own_config.hpp"

namespace battleship {
namespace {

Rules ruleSetWith(const std::string& id, const std::string& keys) {
    return *configWith("rules.json", "{\"" + id + "\": {" + keys + "}}").findRules(id);
}

std::string weaponIds(const Rules& rules, Side side) {
    std::string ids;
    for (const Weapon& weapon : rules.weapons[side]) ids += (ids.empty() ? "" : " ") + weapon.id;
    return ids;
}

TEST_CASE("Any rule set may take up weapons, supply and land") {
    const Rules rules = ruleSetWith("salvo", R"(
        "land": ["C3", "c4", "H8"],
        "supply": {"start": 2},
        "weapons": {"depth-charge":
            {"ship": "destroyer", "kind": "strike", "pattern": [".#.", "#.#", "..."], "cost": 2}})");
    CHECK(rules.supply == SupplyRules{2, 1, 1, 1, 10});
    for (const Side side : bothSides) {
        CHECK(namesOf(rules.landOf(side)) == "C3 C4 H8");
        CHECK(rules.weapons[side] == std::vector<Weapon>{{"depth-charge",
                                                          "Depth charge",
                                                          "Destroyer",
                                                          Weapon::Kind::Strike,
                                                          {{0, -1}, {-1, 0}, {1, 0}},
                                                          2}});
    }
}

TEST_CASE("A shipped weapon can be changed or taken away, and fixed land replaces the islands") {
    const Rules rules = ruleSetWith(
        "task-force", R"("land": ["A1"], "weapons": {"sonar": {"cost": 1}, "torpedo": null})");
    CHECK(weaponIds(rules, Side::Red) == "sonar straddle air-strike broadside");
    CHECK(rules.weapons.red.front().cost == 1);
    CHECK(rules.weapons.red.front().pattern.size() == 9);
    CHECK(islandsOf(rules) == 0);
}

TEST_CASE("A side may have land and weapons of its own, and has no weapon without its ship") {
    const Rules rules = ruleSetWith("task-force", R"(
        "blue": {"fleet": [{"name": "Submarine", "length": 3}]},
        "red": {"land": ["B2"], "weapons": {"broadside": {"cost": 2}}})");
    CHECK(weaponIds(rules, Side::Blue) == "torpedo");
    CHECK(weaponIds(rules, Side::Red) == "broadside");
    const SharedRules charted = withIslandsDrawn(shared(rules), 1);
    CHECK(namesOf(charted->landOf(Side::Red)) == "B2");
    CHECK(charted->landOf(Side::Blue).size() >= 3);
}

TEST_CASE("Bad weapons, patterns, supply and land are refused with the key and the cause") {
    const auto sonar = [](const std::string& keys) {
        return R"("weapons": {"sonar": {)" + keys + "}}";
    };
    for (const auto& [keys, cause] : std::vector<std::pair<std::string, std::string>>{
             {R"("weapons": {"say": {}})", "is not a cell or a command"},
             {sonar(R"("pattern": ["##"])"), "weapons.sonar.pattern: expected odd sides"},
             {sonar(R"("pattern": ["###", "#", "###"])"), "expected rows of one length"},
             {sonar(R"("pattern": ["#x#"])"), R"(. for a gap, found "#x#")"},
             {sonar(R"("pattern": ["..."])"), "at least one #"},
             {sonar(R"("pattern": ["#########"])"), "1 to 7 characters"},
             {sonar(R"("pattern": "###")"), "pattern: expected a list"},
             {sonar(R"("kind": "laser")"), R"(expected "strike", "scan" or "torpedo")"},
             {sonar(R"("kind": "torpedo", "pattern": ["#"])"), "has no pattern"},
             {sonar(R"("ship": "Tug")"), R"(weapons.sonar.ship: expected "Carrier", )"},
             {sonar(R"("cost": -1)"), "cost: expected a whole number from 0"},
             {sonar(R"("cost": 11)"), "11 could never be paid"},
             {sonar(R"("cots": 1)"), R"(did you mean "cost"?)"},
             {R"("weapons": {"torpedo": {"kind": "scan"}})", "torpedo.pattern: missing"},
             {R"("weapons": {"mine": {"ship": "Cruiser", "kind": "torpedo"}})", "cost: missing"},
             {R"("weapons": {"E5": {}})", "not a cell or a command"},
             {R"("weapons": {"quit": {}})", "not a cell or a command"},
             {R"("weapons": {"Sonar": {}})", "typed the same"},
             {R"("weapons": ["sonar"])", "weapons: expected an object"},
             {R"("supply": {"start": 11})", "supply.start: expected a whole number from 0 to 10"},
             {R"("islands": 13)", "islands: expected a whole number from 0 to 12"},
             {R"("islands": 12, "grid": {"width": 6, "height": 6})", "for it and 12 islands"},
             {R"("islands": 1, "land": ["A1"])", "but not both"},
             {R"("land": ["K1"])", R"(expected a cell from A1 to J10, found "K1")"},
             {R"("land": ["A2", "B1"])", "cuts A1 off"},
             {R"("red": {"land": ["A2", "B1"]})", "red.land: the land cuts A1 off"},
             {R"("land": ["B2"], "grid": {"width": 6, "height": 6}, "weapons": {"air-strike": null,
                 "broadside": null, "straddle": null, "torpedo": null},
                 "fleet": [{"name": "Destroyer", "length": 6, "count": 6}])",
              "around the land"}})
        checkOnlyFault("rules.json", R"({"task-force": {)" + keys + "}}", cause);
}

TEST_CASE("A rules.json from before Task Force loads, with all its ids or with that very one") {
    const std::string fleet = R"({"fleet": [{"name": "Tug", "length": 2}]})";
    std::string full;
    for (int own = 1; own <= 19; ++own) full += fmt::format(R"(, "own{}": {})", own, fleet);
    CHECK(configWith("rules.json", R"({"pacific": {})" + full + "}").ruleSets.size() == 25);

    Rules namesake = *configWith("rules.json", R"({"own": )" + fleet + "}").findRules("own");
    namesake.id = namesake.name = "task-force";
    CHECK(*configWith("rules.json", R"({"task-force": )" + fleet + "}").findRules("task-force") ==
          namesake);
}

}  // namespace
}  // namespace battleship

#include "engine/rules/placement.hpp"

#include <map>

#include <doctest/doctest.h>

#include "engine/rules/packing.hpp"
#include "engine/rules/random_fleet.hpp"
#include "engine/rules/symmetry.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/shipped.hpp"

namespace battleship {
namespace {

constexpr Grid smallest{minGridSide, minGridSide};

std::string verdictOn(Rules rules, const Berth& cruiser) {
    const Fleet placed{{"Carrier", {cellAt("B2"), Axis::Across, 5}}};
    rules.fleets = shippedRules("classic")->fleets;
    const Ruling legal = checkShip(rules, Side::Blue, placed, {"Cruiser", cruiser});
    return legal ? "legal" : describe(legal.error()).english();
}

TEST_CASE("The symmetries are those that the legal berths have") {
    const Rules square = withShips({}, {3, 1});
    CHECK(symmetriesOf(square, Side::Blue).size() == 8);
    CHECK(symmetriesOf(withShips({.grid = {8, 6}}, {3, 1}), Side::Blue).size() == 4);
    const auto avoiding = [&](const std::string& cell) {
        std::vector<Berth> berths = legalBerths(square, Side::Red, 3);
        std::erase_if(berths, [&](const Berth& berth) { return berth.covers(cellAt(cell)); });
        return symmetriesOf(square.grid, berths).size();
    };
    CHECK(avoiding("C3") == 2);
    CHECK(avoiding("C4") == 1);
}

TEST_CASE("A ship lies inside the grid and on no other") {
    CHECK(verdictOn({}, {cellAt("H10"), Axis::Across, 3}) == "legal");
    CHECK(verdictOn({}, {cellAt("I10"), Axis::Across, 3}) == "the Cruiser runs off the grid");
    CHECK(verdictOn({}, {cellAt("D1"), Axis::Down, 3}) == "the Cruiser overlaps the Carrier at D2");
    CHECK(verdictOn({}, {cellAt("D3"), Axis::Down, 3}) == "legal");
}

TEST_CASE("sea-battle: ships may not touch, even at corners") {
    const Rules& rules = *shippedRules("sea-battle");
    CHECK(verdictOn(rules, {cellAt("G3"), Axis::Down, 3}) ==
          "the Cruiser touches the Carrier at F2, and ships may not touch");
    CHECK(verdictOn(rules, {cellAt("H3"), Axis::Down, 3}) == "legal");
}

TEST_CASE("A fleet is the rule set's ships, in any order") {
    const Rules rules = withShips({}, {3, 2});
    Fleet fleet = fleetOn({"aaa.bb"}, rules);
    std::swap(fleet.front(), fleet.back());
    CHECK(checkFleet(rules, Side::Blue, fleet));
    for (const char* row : {"aaa", "aa.bbb", "aaa.bbb"}) {
        CHECK(checkFleet(rules, Side::Blue, fleetOn({row}, rules)).error().reason ==
              Refusal::Reason::WrongFleet);
    }
}

TEST_CASE("Packing finds room exactly when there is some") {
    const auto fits = [](bool mayTouch, int ships, int length) {
        const Rules rules =
            withShips({.grid = smallest, .shipsMayTouch = mayTouch}, std::vector(ships, length));
        const auto fleet = packShips(rules, Side::Blue, rules.fleets.blue, {});
        if (fleet) CHECK(checkFleet(rules, Side::Blue, *fleet));
        return fleet.has_value();
    };
    CHECK(fits(true, 12, 3));
    CHECK(fits(true, 8, 4));
    CHECK_FALSE(fits(true, 9, 4));  // The area is right, but bars of four cannot tile 6x6.
    CHECK(fits(false, 9, 1));
    CHECK_FALSE(fits(false, 10, 1));
}

TEST_CASE("Packing works around the ships already placed") {
    const Rules rules = withShips({.grid = smallest, .shipsMayTouch = false}, {6, 6, 6});
    const std::vector<ShipClass> rest(rules.fleets.blue.begin() + 1, rules.fleets.blue.end());
    CHECK(packShips(rules, Side::Blue, rest, fleetOn({"aaaaaa"}, rules)));
    CHECK(packShips(rules, Side::Blue, rest, fleetOn({"", "aaaaaa"}, rules)));
    const Fleet twoBadlySpaced = fleetOn({"", "aaaaaa", "", "", "bbbbbb"}, rules);
    CHECK_FALSE(packShips(rules, Side::Blue, {rest.back()}, twoBadlySpaced));
}

TEST_CASE("Every legal fleet is equally likely") {
    // Retrying only the second ship would favour first berths that leave it little room.
    const Rules rules = withShips({.grid = smallest, .shipsMayTouch = false}, {6, 6});
    constexpr int legalFleets = 40;
    constexpr int drawsEach = 500;
    std::map<std::string, int> draws;
    Random random(1);
    for (int draw = 0; draw < legalFleets * drawsEach; ++draw) {
        const Fleet fleet = randomFleet(rules, Side::Blue, random);
        ++draws[namesOf(fleet[0].berth.cells()) + namesOf(fleet[1].berth.cells())];
    }
    REQUIRE(draws.size() == legalFleets);
    double chiSquared = 0;
    for (const auto& [fleet, count] : draws) {
        chiSquared += static_cast<double>((count - drawsEach) * (count - drawsEach)) / drawsEach;
    }
    CHECK(chiSquared < 72);  // Chance exceeds this once in a thousand.
}

TEST_CASE("The densest fleet is shuffled twice") {
    const Rules noWater = withShips({.grid = smallest}, std::vector(12, 3));
    const Rules noElbowRoom =
        withShips({.grid = smallest, .shipsMayTouch = false}, std::vector(9, 1));
    for (const Rules& rules : {*shippedRules("sea-battle"), noWater, noElbowRoom}) {
        Random random(2);
        const Fleet first = randomFleet(rules, Side::Blue, random);
        const Fleet second = randomFleet(rules, Side::Blue, random);
        CHECK(checkFleet(rules, Side::Blue, first));
        CHECK(checkFleet(rules, Side::Blue, second));
        CHECK(first != second);
    }
}

}  // namespace
}  // namespace battleship

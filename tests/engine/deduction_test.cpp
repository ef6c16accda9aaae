#include "engine/rules/deduction.hpp"

#include <algorithm>
#include <set>

#include <doctest/doctest.h>

#include "engine/rules/random.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/every_fleet.hpp"

namespace battleship {
namespace {

std::set<std::string> berthsOfShip(const std::string& name, const std::vector<Fleet>& fleets) {
    std::vector<Berth> berths;
    std::set<std::string> names;
    for (const Fleet& fleet : fleets) {
        for (const Ship& ship : fleet) {
            if (ship.id != name || std::ranges::count(berths, ship.berth) > 0) continue;
            berths.push_back(ship.berth);
            names.insert(namesOf(ship.berth.cells()));
        }
    }
    return names;
}

std::set<std::string> namesOfEach(const std::vector<Berth>& berths) {
    std::set<std::string> names;
    for (const Berth& berth : berths) names.insert(namesOf(berth.cells()));
    return names;
}

void compareWith(const std::vector<Fleet>& possible, const Observation& seen) {
    for (const Sinking& sinking : deduceSinkings(seen)) {
        CHECK(namesOfEach(sinking.berths) == berthsOfShip(sinking.ship.id, possible));
    }
    for (const ShipClass& ship : seen.afloat()) {
        const auto allowed = namesOfEach(berthsAfloat(seen, ship.length).list());
        const auto real = berthsOfShip(ship.id, possible);
        CHECK(std::includes(allowed.begin(), allowed.end(), real.begin(), real.end()));
    }
}

/// Fires at random, keeping just those fleets that would have answered as the real one did.
void playAgainstBruteForce(const SharedRules& rules, std::vector<Fleet> possible, Random& random) {
    const Fleet real = random.pick(possible);
    Observation seen(rules, Side::Red);
    while (!seen.afloat().empty()) {
        narrowDown(possible, real, seen, random);
        compareWith(possible, seen);
    }
}

TEST_CASE("Deduction agrees with brute force on small boards") {
    Random random(3);
    for (const SinksAfter sinksAfter : {SinksAfter::EveryCellHit, SinksAfter::OneHit}) {
        for (const bool mayTouch : {true, false}) {
            const SharedRules rules = shared(withShips({.grid = {mayTouch ? 4 : 5, 4},
                                                        .sinksAfter = sinksAfter,
                                                        .shipsMayTouch = mayTouch},
                                                       {3, 2, 2}));
            const std::vector<Fleet> fleets = everyFleet(*rules);
            for (int game = 0; game < 15; ++game) playAgainstBruteForce(rules, fleets, random);
        }
    }
}

TEST_CASE("A hidden wreck is known only once the shots prove where it lies") {
    const Board board{"aabbb"};
    CHECK(knownWrecks(seenAfter(board, "A1 C1 B1")).empty());

    const Fleet wrecks = knownWrecks(seenAfter(board, "A1 C1 B1 D1 E1"));
    REQUIRE(wrecks.size() == 2);
    CHECK(namesOf(wrecks[0].berth.cells()) == "A1 B1");
    CHECK(namesOf(wrecks[1].berth.cells()) == "C1 D1 E1");
}

TEST_CASE("A ship's other cells were hit before it sank") {
    CHECK(knownWrecks(seenAfter({"aabbb"}, "A1 B1 C1")).size() == 1);
}

}  // namespace
}  // namespace battleship

#include "engine/ai/shooter.hpp"

#include <doctest/doctest.h>

#include "engine/rules/random_fleet.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/shipped.hpp"

namespace battleship {
namespace {

std::vector<Cell> chooseShots(const Level& level, const Observation& seen, int count, Seed seed) {
    return Shooter(level, shared(seen.rules()), seen.target()).choose(seen, count, seed);
}

constexpr std::array expertAndUp{"expert", "captain"};

/// Every cell that the level may fire at next.
CellSet choicesOf(const char* level, const Observation& seen) {
    CellSet choices;
    for (Seed seed = 0; seed < 1'500; ++seed) {
        choices.insert(chooseShots(shippedLevel(level), seen, 1, seed).at(0));
    }
    return choices;
}

std::string nextShots(const char* level, const Observation& seen) {
    return namesOf(choicesOf(level, seen));
}

double meanShotsToSinkClassicFleet(const char* level) {
    constexpr int games = 400;
    const SharedRules rules = shippedRules("classic");
    Random random(4);
    double shots = 0;
    for (int game = 0; game < games; ++game) {
        const Fleet fleet = randomFleet(*rules, Side::Red, random);
        Observation seen(rules, Side::Red);
        for (; !seen.afloat().empty(); ++shots) {
            const Cell cell = chooseShots(shippedLevel(level), seen, 1, random.next()).at(0);
            seen.add(answerAt(cell, fleet, seen));
        }
    }
    return shots / games;
}

const Board lone{
    "......",  //
    "......",  //
    "..aaaa",
};

TEST_CASE("beginner may fire at any open cell, even after a hit") {
    const Observation seen = seenAfter(lone, "D3 A1");
    CHECK(choicesOf("beginner", seen) == seen.open());
}

TEST_CASE("intermediate follows a row to the right and then to the left") {
    CHECK(nextShots("intermediate", seenAfter(lone, "E3")) == "F3");
    CHECK(nextShots("intermediate", seenAfter(lone, "E3 F3")) == "G3");
    CHECK(nextShots("intermediate", seenAfter(lone, "E3 F3 G3")) == "D3");
    CHECK(nextShots("intermediate", seenAfter({"........aa"}, "J1")) == "I1");
}

TEST_CASE("intermediate never follows a column") {
    const Observation seen = seenAfter({"a", "a", "a"}, "A1 B1 A2 B2");
    CHECK(choicesOf("intermediate", seen) == seen.open());
}

TEST_CASE("From expert up, a hit is probed all round, and a line followed and turned back on") {
    for (const char* level : expertAndUp) {
        CHECK(nextShots(level, seenAfter(lone, "E3")) == "E2 D3 F3 E4");
        CHECK(nextShots(level, seenAfter(lone, "E3 F3")) == "G3");
        CHECK(nextShots(level, seenAfter(lone, "E3 F3 G3")) == "D3");
        CHECK(nextShots(level, seenAfter({"", "a", "a", "a"}, "A4 A3")) == "A2");
    }
}

TEST_CASE("From expert up, a line that sinks nothing is taken for ships side by side") {
    for (const char* level : expertAndUp) {
        CHECK(nextShots(level, seenAfter({"ab", "ab", "ab"}, "A1 B1 C1")) == "B2");
    }
}

TEST_CASE("Ships may not touch, and D9 and E9 are open hits") {
    Board board(8);
    board.emplace_back("..aaaa");
    for (const char* level : expertAndUp) {
        CHECK(nextShots(level, seenAfter(board, "D9 E9", {.shipsMayTouch = false})) == "F9");
        CHECK(nextShots(level, seenAfter(board, "E9 D9", {.shipsMayTouch = false})) == "C9");
    }
}

TEST_CASE("A ship sinks beside another that was already hit") {
    const Board board{
        "baa",  //
        "b..",  //
        "b..",
    };
    for (const char* level : expertAndUp) {
        for (const bool showsWrecks : {true, false}) {
            const Rules options{.showsWrecks = showsWrecks};
            CHECK(nextShots(level, seenAfter(board, "A1 B1 C1", options)) == "A2");
            CHECK(nextShots(level, seenAfter(board, "A1 B1 C1 A2", options)) == "A3");
        }
    }
}

TEST_CASE("From expert up, the water around a hidden wreck is left alone") {
    const Observation seen = seenAfter({"aa.bb"}, "A1 B1", {.shipsMayTouch = false});
    CHECK(namesOf(seen.open() - choicesOf("expert", seen)) == "C1 A2 B2 C2");
    CHECK_FALSE(choicesOf("captain", seen).contains(cellAt("B2")));
}

TEST_CASE("captain skips gaps where nothing fits, and expert does not") {
    const Observation hunting = seenAfter(lone, "B1 A2");
    CHECK(choicesOf("expert", hunting).contains(cellAt("A1")));
    CHECK_FALSE(choicesOf("captain", hunting).contains(cellAt("A1")));

    const Observation targeting = seenAfter(lone, "E4 E3");
    CHECK(nextShots("expert", targeting) == "E2 D3 F3");
    CHECK(nextShots("captain", targeting) == "D3 F3");
}

TEST_CASE("captain hunts on a lattice spaced by the smallest ship afloat") {
    const Rules rules = withShips({.grid = {12, 12}}, {5, 3});
    Observation seen(shared(rules), Side::Red);
    CellSet fired;
    for (Seed seed = 0; seed < 20; ++seed) {
        const Cell cell = chooseShots(shippedLevel("captain"), seen, 1, seed).at(0);
        seen.add({cell, Outcome::Miss});
        fired.insert(cell);
    }
    for (const Berth& berth : legalBerths(rules, Side::Red, 3))
        CHECK((berth.cells() & fired).size() <= 1);
}

TEST_CASE("One open cell is left") {
    CellSet others = CellSet::wholeOf({});
    others.erase(cellAt("D3"));
    const Observation seen = seenAfter(lone, namesOf(others));
    for (const Level& level : shippedConfig().levels) {
        CHECK(chooseShots(level, seen, 1, 0) == cellsAt("D3"));
    }
}

TEST_CASE("A salvo may take every open cell, each once") {
    const Observation seen = seenAfter(lone, "D3 E3 A2 B1");
    for (const Level& level : shippedConfig().levels) {
        CellSet aimed;
        for (const Cell cell : chooseShots(level, seen, seen.open().size(), 0)) aimed.insert(cell);
        CHECK(aimed == seen.open());
    }
}

TEST_CASE("Each level sinks a classic fleet in its stated number of shots") {
    CHECK(meanShotsToSinkClassicFleet("beginner") == doctest::Approx(95.4).epsilon(0.01));
    CHECK(meanShotsToSinkClassicFleet("intermediate") == doctest::Approx(89).epsilon(0.025));
    CHECK(meanShotsToSinkClassicFleet("expert") == doctest::Approx(59).epsilon(0.06));
    CHECK(meanShotsToSinkClassicFleet("captain") <= 52);
}

}  // namespace
}  // namespace battleship

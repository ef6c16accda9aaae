#include "engine/match/match.hpp"

#include <doctest/doctest.h>

#include "engine/rules/tally.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/shipped.hpp"

namespace battleship {
namespace {

using Reason = Refusal::Reason;

const Board fiveShips{
    "aaaaa.....",  //
    "bbbb......",  //
    "..........",  //
    "c.ddd.....",  //
    "c.........",  //
    "c.....ee..",
};

const Board tenShips{
    "aaaa.bbb..",  //
    "..........",  //
    "ccc.dd.ee.",  //
    "..........",  //
    "ff.g.h.i.j",
};

/// Both sides have the fleet drawn, and Blue fires first.
Match battle(const SharedRules& rules, const Board& board = fiveShips) {
    Match match(rules, Side::Blue);
    for (const Side side : bothSides) REQUIRE_FALSE(match.deploy(side, fleetOn(board, *rules)));
    return match;
}

TurnReport fire(Match& match, const std::string& cells) {
    const auto report = match.fire(match.turn(), cellsAt(cells));
    REQUIRE(report);
    return *report;
}

/// Fires the cells one at a time, and gives the last answer.
Shot fireEach(Match& match, const std::string& cells) {
    Shot last;
    for (const Cell cell : cellsAt(cells)) last = fire(match, cellName(cell)).shots.front();
    return last;
}

Reason refusalOf(Match& match, const std::string& cells) {
    const Match before = match;
    const auto report = match.fire(match.turn(), cellsAt(cells));
    REQUIRE_FALSE(report);
    CHECK(match == before);
    return report.error().reason;
}

TEST_CASE("Blue deploys first, and nobody fires until both have deployed") {
    const SharedRules rules = shippedRules("classic");
    const Fleet fleet = fleetOn(fiveShips, *rules);
    Match match(rules, Side::Red);
    CHECK(match.deploy(Side::Red, fleet).value().reason == Reason::NotYourTurn);
    CHECK_FALSE(match.deploy(Side::Blue, fleet));
    CHECK(refusalOf(match, "A1") == Reason::WrongPhase);
    CHECK_FALSE(match.deploy(Side::Red, fleet));
    CHECK(match.phase() == Phase::Battle);
    CHECK(match.turn() == Side::Red);
}

TEST_CASE("A hit never discloses the ship, and a sinking names it") {
    Match match = battle(shippedRules("pacific"));
    CHECK(fireEach(match, "G6") == Shot{cellAt("G6"), Outcome::Hit});
    CHECK(fireEach(match, "H6").sunk == ShipClass{"Submarine", 2});
}

TEST_CASE("A shot off the grid or out of turn is refused") {
    Match match = battle(shippedRules("classic"));
    for (const char* cell : {"K1", "A11", "A0"})
        CHECK(refusalOf(match, cell) == Reason::ShotOffGrid);
    CHECK(match.fire(Side::Red, cellsAt("A1")).error().reason == Reason::NotYourTurn);
}

TEST_CASE("The same ship cell is fired at three times") {
    Match match = battle(shippedRules("pacific"));
    fire(match, "G6");
    CHECK(refusalOf(match, "G6") == Reason::AlreadyFired);
    CHECK(refusalOf(match, "G6") == Reason::AlreadyFired);
    const Observation& seen = match.seenBy(Side::Blue);
    CHECK(tally(seen).shots == 1);
    CHECK(tally(seen).hits == 1);
    CHECK(seen.afloat().size() == 5);
}

TEST_CASE("pacific: a hit or a sinking earns another shot, and the wreck is shown") {
    Match match = battle(shippedRules("pacific"));
    CHECK(fire(match, "G6").next == Side::Blue);
    const TurnReport sinking = fire(match, "H6");
    CHECK(sinking.next == Side::Blue);
    CHECK(sinking.shots.front().wreck == Berth{cellAt("G6"), Axis::Across, 2});
    CHECK(fire(match, "I6").next == Side::Red);

    const Tally blue = tally(match.seenBy(Side::Blue));
    CHECK(blue.streak == 0);
    CHECK(blue.bestStreak == 2);
    CHECK(blue.accuracyPercent() == 67);
}

TEST_CASE("classic: turns alternate, and a wreck is not shown") {
    Match match = battle(shippedRules("classic"));
    CHECK(fire(match, "G6").next == Side::Red);
    CHECK(fireEach(match, "J10 H6") ==
          Shot{cellAt("H6"), Outcome::Sunk, ShipClass{"Destroyer", 2}});
}

TEST_CASE("sudden-death: one hit sinks a ship, and its cells count as fired at") {
    Match match = battle(shippedRules("sudden-death"));
    const TurnReport report = fire(match, "C1");
    CHECK(report.shots.front().sunk == ShipClass{"Carrier", 5});
    CHECK(report.next == Side::Red);
    fire(match, "J10");
    CHECK(refusalOf(match, "E1") == Reason::RuledOut);
    CHECK(refusalOf(match, "C1") == Reason::AlreadyFired);
    CHECK(fireEach(match, "F1").outcome == Outcome::Miss);
}

TEST_CASE("salvo: a shot for each own ship afloat, answered in the order aimed") {
    Match match = battle(shippedRules("salvo"));
    CHECK(refusalOf(match, "A1 A2 A3 A4") == Reason::WrongShotCount);
    CHECK(refusalOf(match, "A1 A2 A3 A4 A1") == Reason::AimedTwice);
    CHECK(refusalOf(match, "A1 A2 A3 A4 K1") == Reason::ShotOffGrid);

    const TurnReport report = fire(match, "H6 J1 G6 J2 A1");
    CHECK(report.shots.at(0).outcome == Outcome::Hit);
    CHECK(report.shots.at(2).outcome == Outcome::Sunk);
    CHECK(report.next == Side::Red);
    CHECK(match.shotsDue() == 4);
}

TEST_CASE("salvo: there are no more shots than open cells") {
    const Rules rules = withShips({.grid = {6, 6}, .turn = TurnRule::Salvo}, {2, 2, 2, 2, 2});
    Match match = battle(shared(rules), {"", "", "", "", ".abcde", ".abcde"});
    while (match.seenBy(Side::Blue).open().size() > 1 || match.turn() == Side::Red) {
        const std::vector<Cell> open = match.seenBy(match.turn()).open().cells();
        REQUIRE(match.fire(match.turn(), std::span(open).first(match.shotsDue())));
    }
    CHECK(match.seenBy(Side::Red).afloat().size() == 5);
    CHECK(match.shotsDue() == 1);
}

TEST_CASE("sea-battle: the water around a wreck counts as fired at") {
    Match match = battle(shippedRules("sea-battle"), tenShips);
    CHECK(fire(match, "J5").next == Side::Blue);
    const CellSet closed = CellSet::wholeOf({}) - match.seenBy(Side::Blue).open();
    CHECK(namesOf(closed) == "I4 J4 I5 J5 I6 J6");
    CHECK(match.seenBy(Side::Blue).afloat().size() == 9);
}

TEST_CASE("The last ship sinks in the middle of a streak") {
    Match match = battle(shippedRules("pacific"));
    fireEach(match, "A1 B1 C1 D1 E1 A2 B2 C2 D2 A4 A5 A6 C4 D4 E4 G6");
    CHECK_FALSE(match.winner());
    CHECK_FALSE(fire(match, "H6").next);
    CHECK(match.winner() == Side::Blue);
    CHECK(refusalOf(match, "J10") == Reason::WrongPhase);
}

TEST_CASE("The last ship sinks in the middle of a salvo") {
    Match match = battle(shared(withShips({.turn = TurnRule::Salvo}, {1, 1, 1})), {"abc"});
    fire(match, "A1 B1 J1");
    fire(match, "J1");
    const TurnReport report = fire(match, "J2 C1 J3");
    CHECK(report.shots.size() == 2);
    CHECK_FALSE(report.next);
    CHECK(match.winner() == Side::Blue);
}

TEST_CASE("A surrender ends the match once") {
    Match match = battle(shippedRules("classic"));
    CHECK_FALSE(match.surrender(Side::Blue));
    CHECK(match.surrender(Side::Red).value().reason == Reason::WrongPhase);
    CHECK(match.winner() == Side::Red);
}

}  // namespace
}  // namespace battleship

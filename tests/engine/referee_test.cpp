#include "engine/match/referee.hpp"

#include <doctest/doctest.h>

#include "engine/rules/tally.hpp"
#include "engine/session/session.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/matches.hpp"
#include "tests/support/shipped.hpp"

namespace battleship {
namespace {

using Reason = Refusal::Reason;

const Board tenShips{
    "aaaa.bbb..",  //
    "..........",  //
    "ccc.dd.ee.",  //
    "..........",  //
    "ff.g.h.i.j",
};

Shot lastShotOf(Session& match, const std::string& cells) {
    return fire(match, cells).answer.shots.back();
}

Reason refusalOf(const Session& match, const std::string& cells) {
    Referee referee = match.referee();
    const auto move = referee.apply(referee.turn(), Fire{cellsAt(cells)}, {});
    REQUIRE_FALSE(move);
    CHECK(referee == match.referee());
    return move.error().reason;
}

TEST_CASE("Nobody fires until both have deployed, in either order") {
    Referee referee(shippedRules("classic"), Side::Red);
    referee.noteDeployed(Side::Red);
    CHECK(referee.turn() == Side::Blue);
    CHECK(referee.check(Side::Red, Fire{cellsAt("A1")}).error().reason == Reason::WrongPhase);
    referee.noteDeployed(Side::Blue);
    CHECK(referee.turn() == Side::Red);
    CHECK(referee.check(Side::Red, Fire{cellsAt("A1")}));
}

TEST_CASE("An answer that no fleet could give is refused, and changes nothing") {
    const Session match = battleOn(fiveShips, shippedRules("pacific"));
    const Cell cell = cellAt("A1");
    const ShipClass submarine{"Submarine", 2};
    const Berth wreck{cell, Axis::Down, 2};
    Referee referee = match.referee();
    for (const Answer& answer : std::vector<Answer>{
             {},
             {{{cellAt("B1")}}},
             {{{cell}, {cellAt("B1")}}},
             {{{cell, Outcome::Hit, submarine}}},
             {{{cell, Outcome::Sunk, submarine}}},
             {{{cell, Outcome::Sunk, ShipClass{"Ark", 2}, wreck}}},
             {{{cell, Outcome::Sunk, submarine, Berth{cellAt("C3"), Axis::Down, 2}}}}}) {
        const auto move = referee.apply(Side::Blue, Fire{{cell}}, answer);
        REQUIRE_FALSE(move);
        CHECK(move.error().reason == Reason::WrongAnswer);
    }
    CHECK(referee == match.referee());
}

TEST_CASE("A hit never discloses the ship, and a sinking names it") {
    Session match = battleOn(fiveShips, shippedRules("pacific"));
    CHECK(lastShotOf(match, "G6") == Shot{cellAt("G6"), Outcome::Hit});
    CHECK(lastShotOf(match, "H6").sunk == ShipClass{"Submarine", 2});
}

TEST_CASE("A shot off the grid or out of turn is refused") {
    Session match = battleOn(fiveShips, shippedRules("classic"));
    for (const char* cell : {"K1", "A11", "A0"})
        CHECK(refusalOf(match, cell) == Reason::ShotOffGrid);
    CHECK(match.referee().check(Side::Red, Fire{cellsAt("A1")}).error().reason ==
          Reason::NotYourTurn);
}

TEST_CASE("The same ship cell is fired at three times") {
    Session match = battleOn(fiveShips, shippedRules("pacific"));
    fire(match, "G6");
    CHECK(refusalOf(match, "G6") == Reason::AlreadyFired);
    CHECK(refusalOf(match, "G6") == Reason::AlreadyFired);
    const Observation& seen = match.referee().seenBy(Side::Blue);
    CHECK(tally(seen).shots == 1);
    CHECK(tally(seen).hits == 1);
    CHECK(seen.afloat().size() == 5);
}

TEST_CASE("pacific: a hit or a sinking earns another shot, and the wreck is shown") {
    Session match = battleOn(fiveShips, shippedRules("pacific"));
    CHECK(fire(match, "G6").next == Side::Blue);
    const Move sinking = fire(match, "H6");
    CHECK(sinking.next == Side::Blue);
    CHECK(sinking.answer.shots.front().wreck == Berth{cellAt("G6"), Axis::Across, 2});
    CHECK(fire(match, "I6").next == Side::Red);

    const Tally blue = tally(match.referee().seenBy(Side::Blue));
    CHECK(blue.streak == 0);
    CHECK(blue.bestStreak == 2);
    CHECK(blue.accuracyPercent() == 67);
}

TEST_CASE("classic: turns alternate, and a wreck is not shown") {
    Session match = battleOn(fiveShips, shippedRules("classic"));
    CHECK(fire(match, "G6").next == Side::Red);
    CHECK(lastShotOf(match, "J10 H6") ==
          Shot{cellAt("H6"), Outcome::Sunk, ShipClass{"Destroyer", 2}});
}

TEST_CASE("sudden-death: one hit sinks a ship, and its cells count as fired at") {
    Session match = battleOn(fiveShips, shippedRules("sudden-death"));
    const Move move = fire(match, "C1");
    CHECK(move.answer.shots.front().sunk == ShipClass{"Carrier", 5});
    CHECK(move.next == Side::Red);
    fire(match, "J10");
    CHECK(refusalOf(match, "E1") == Reason::RuledOut);
    CHECK(refusalOf(match, "C1") == Reason::AlreadyFired);
    CHECK(lastShotOf(match, "F1").outcome == Outcome::Miss);
}

TEST_CASE("salvo: a shot for each own ship afloat, answered in the order aimed") {
    Session match = battleOn(fiveShips, shippedRules("salvo"));
    CHECK(refusalOf(match, "A1 A2 A3 A4") == Reason::WrongShotCount);
    CHECK(refusalOf(match, "A1 A2 A3 A4 A1") == Reason::AimedTwice);
    CHECK(refusalOf(match, "A1 A2 A3 A4 K1") == Reason::ShotOffGrid);

    const Move move = fire(match, "H6 J1 G6 J2 A1");
    CHECK(move.answer.shots.at(0).outcome == Outcome::Hit);
    CHECK(move.answer.shots.at(2).outcome == Outcome::Sunk);
    CHECK(move.next == Side::Red);
    CHECK(match.referee().shotsDue() == 4);
}

TEST_CASE("salvo: there are no more shots than open cells") {
    const Rules rules = withShips({.grid = {6, 6}, .turn = TurnRule::Salvo}, {2, 2, 2, 2, 2});
    Session match = battleOn({"", "", "", "", ".abcde", ".abcde"}, shared(rules));
    while (match.referee().seenBy(Side::Blue).open().size() > 1 ||
           match.referee().turn() == Side::Red) {
        fire(match, firstOpenCells(match.referee()));
    }
    CHECK(match.referee().seenBy(Side::Red).afloat().size() == 5);
    CHECK(match.referee().shotsDue() == 1);
}

TEST_CASE("sea-battle: the water around a wreck counts as fired at") {
    Session match = battleOn(tenShips, shippedRules("sea-battle"));
    CHECK(fire(match, "J5").next == Side::Blue);
    const CellSet closed = CellSet::wholeOf({}) - match.referee().seenBy(Side::Blue).open();
    CHECK(namesOf(closed) == "I4 J4 I5 J5 I6 J6");
    CHECK(match.referee().seenBy(Side::Blue).afloat().size() == 9);
}

TEST_CASE("The last ship sinks in the middle of a streak") {
    Session match = battleOn(fiveShips, shippedRules("pacific"));
    lastShotOf(match, "A1 B1 C1 D1 E1 A2 B2 C2 D2 A4 A5 A6 C4 D4 E4 G6");
    CHECK_FALSE(match.record().winner());
    CHECK_FALSE(fire(match, "H6").next);
    CHECK(match.record().winner() == Side::Blue);
    CHECK(refusalOf(match, "J10") == Reason::WrongPhase);
}

TEST_CASE("The last ship sinks in the middle of a salvo") {
    Session match = battleOn({"abc"}, shared(withShips({.turn = TurnRule::Salvo}, {1, 1, 1})));
    fire(match, "A1 B1 J1");
    fire(match, "J1");
    const Move move = fire(match, "J2 C1 J3");
    CHECK(move.answer.shots.size() == 2);
    CHECK_FALSE(move.next);
    CHECK(match.record().winner() == Side::Blue);
}

TEST_CASE("A surrender ends the match once") {
    Referee referee = battleOn(fiveShips, shippedRules("classic")).referee();
    CHECK(referee.apply(Side::Red, Surrender{}, {}));
    CHECK(referee.check(Side::Blue, Surrender{}).error().reason == Reason::WrongPhase);
    CHECK(referee.ending() == Ending{Side::Blue, Ending::Cause::Surrender});
}

}  // namespace
}  // namespace battleship

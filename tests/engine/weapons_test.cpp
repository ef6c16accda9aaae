#include <doctest/doctest.h>

#include "engine/match/referee.hpp"
#include "engine/session/session.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/matches.hpp"
#include "tests/support/random_rules.hpp"
#include "tests/support/shipped.hpp"

namespace battleship {
namespace {

Session armedBattle(const Rules& rules = armedToTheTeeth()) {
    return battleOn(fiveShips, shared(rules));
}

/// As in "A1:hit B1:miss".
std::string answersIn(const Move& move) {
    std::string words;
    for (const Shot& shot : move.answer.shots)
        words += (words.empty() ? "" : " ") + cellName(shot.cell) +
                 std::array{":miss", ":hit", ":sunk"}[static_cast<std::size_t>(shot.outcome)];
    return words;
}

std::string whyNot(const Session& match, const std::string& weapon, const std::string& cell,
                   Direction direction = Direction::Right) {
    Referee referee = match.referee();
    const auto move = referee.apply(referee.turn(), WeaponUse{weapon, cellAt(cell), direction}, {});
    REQUIRE_FALSE(move);
    CHECK(referee == match.referee());
    return describe(move.error()).english();
}

TEST_CASE("Supply comes with each turn and each hit taken, up to the most") {
    Rules rules = armedToTheTeeth();
    rules.supply = shippedRules("task-force")->supply;
    Session match = armedBattle(rules);
    CHECK(match.referee().supplyOf(Side::Blue) == 1);
    CHECK(match.referee().supplyOf(Side::Red) == 1);
    CHECK(fire(match, "A1").supply == PerSide<int>{1, 3});
    CHECK(whyNot(match, "straddle", "E5") == "Straddle costs 4 supply, and you have 3");
    CHECK(use(match, "sonar", "I9").supply == PerSide<int>{1, 0});
    CHECK(fire(match, "J1").supply == PerSide<int>{2, 0});
    for (const Cell cell : cellsAt("A7 B7 C7 D7 E7 F7 G7 H7 I7 J7 A8 B8"))
        fire(match, {cell, cell});
    CHECK(match.record().log.back().supply == PerSide<int>{10, 10});
}

TEST_CASE("A pattern overlaps the edge, land or an earlier shot") {
    Rules rules = armedToTheTeeth();
    rules.charts.red.land = setOf("B3");
    Session match = armedBattle(rules);
    fire(match, "B2 J10");
    CHECK(answersIn(use(match, "broadside", "A2")) == "A1:hit B1:hit A2:hit A3:miss");
    fire(match, "J9");
    // The middle need not be open, or even water.
    CHECK(answersIn(use(match, "air-strike", "B3")) == "C2:hit A4:hit C4:hit");
    fire(match, "J8");
    CHECK(whyNot(match, "broadside", "A2") == "Broadside would reach no open cell from A2");
}

TEST_CASE("A straddle lies across or down, and is answered in reading order") {
    Session match = armedBattle();
    CHECK(answersIn(use(match, "straddle", "A5", Direction::Down)) == "A4:hit A5:hit A6:sunk");
    CHECK(whyNot(match, "straddle", "A5") == "Straddle was lost with the Cruiser");
    fire(match, "J10");
    CHECK(whyNot(match, "straddle", "G6", Direction::Left) == "Straddle lies across or down");
    CHECK(answersIn(use(match, "straddle", "G6")) == "F6:miss G6:hit H6:sunk");
}

TEST_CASE("A weapon finds nothing to strike") {
    for (const TurnRule turn : {TurnRule::OneShot, TurnRule::AgainAfterHit, TurnRule::Salvo}) {
        Rules rules = armedToTheTeeth();
        rules.turn = turn;
        Session match = armedBattle(rules);
        const Move move = use(match, "air-strike", "I9");
        CHECK(answersIn(move) == "H8:miss J8:miss I9:miss H10:miss J10:miss");
        CHECK(move.next == Side::Red);
        CHECK(move.supply.blue == 10 - rules.findWeapon(Side::Blue, "air-strike")->cost);
    }
}

TEST_CASE("A torpedo passes old hits and wrecks, and ends at a new hit, land or the far edge") {
    Rules rules = armedToTheTeeth();
    rules.charts.red.land = setOf("C9 J9");
    Session match = armedBattle(rules);
    const auto run = [&](const std::string& cell, Direction direction) {
        const Move move = use(match, "torpedo", cell, direction);
        fire(match, {match.referee().seenBy(Side::Red).open().cells().back()});
        return answersIn(move);
    };
    CHECK(run("J6", Direction::Left) == "J6:miss I6:miss H6:hit");
    CHECK(run("J6", Direction::Left) == "G6:sunk");
    CHECK(run("H10", Direction::Up) ==
          "H10:miss H9:miss H8:miss H7:miss H5:miss H4:miss H3:miss H2:miss H1:miss");
    CHECK(run("A9", Direction::Right) == "A9:miss B9:miss");
    CHECK(whyNot(match, "torpedo", "A9") == "Torpedo would reach no open cell from A9");
    CHECK(whyNot(match, "torpedo", "J9", Direction::Left).ends_with("no open cell from J9"));
    for (const auto& [cell, way] : {std::pair{"B5", Direction::Right}, {"A5", Direction::Down}})
        CHECK(whyNot(match, "torpedo", cell, way).starts_with("Torpedo must enter at an edge"));
}

TEST_CASE("A scan does not end the turn, clears empty water, and marks a contact until a hit") {
    Session match = armedBattle();
    const Observation& seen = match.referee().seenBy(Side::Blue);
    const Move clear = use(match, "sonar", "J10");
    CHECK(clear.answer == Answer{.echo = Echo::Clear});
    CHECK(clear.next == Side::Blue);
    CHECK(namesOf(CellSet::wholeOf({}) - seen.open()) == "I9 J9 I10 J10");
    CHECK(seen.checkAim(cellAt("I9")).error().reason == Refusal::Reason::ScannedClear);
    CHECK(whyNot(match, "straddle", "E5") == "only one weapon may be used in a turn");
    fire(match, "G6 J1");

    CHECK(use(match, "sonar", "F6").answer.echo == Echo::Clear);
    fire(match, "J1 J2");
    CHECK(use(match, "sonar", "I6").answer.echo == Echo::Contact);
    fire(match, "I6 J3");
    CHECK(namesOf(seen.contactCells()) == "H5 I5 J5 H6 J6 H7 I7 J7");
    fire(match, "H6");
    CHECK(seen.contacts().empty());
}

TEST_CASE("A strike that hits earns a plain shot under streaks, and takes the place of a salvo") {
    Rules rules = armedToTheTeeth();
    rules.turn = TurnRule::AgainAfterHit;
    Session streaks = armedBattle(rules);
    CHECK(use(streaks, "straddle", "F1").next == Side::Blue);
    CHECK(streaks.referee().allowance().weapons.empty());
    CHECK(fire(streaks, "A1").next == Side::Blue);
    CHECK(whyNot(streaks, "sonar", "E5") == "only one weapon may be used in a turn");

    rules.turn = TurnRule::Salvo;
    Session salvos = armedBattle(rules);
    CHECK(use(salvos, "straddle", "F1").next == Side::Red);
    CHECK(use(salvos, "sonar", "F1").next == Side::Red);
    CHECK(salvos.referee().shotsDue() == 5);
}

TEST_CASE("A weapon is lost with the last ship of its class, and a strike ends at the last ship") {
    Rules rules = armedToTheTeeth();
    rules.fleets.blue = rules.fleets.red = {{"Battleship", 1}, {"Battleship", 1}};
    rules.weapons.blue = rules.weapons.red = {*rules.findWeapon(Side::Blue, "broadside")};
    Session match = battleOn({"ab"}, shared(rules));
    fire(match, "A1");
    const Move last = use(match, "broadside", "B2");
    CHECK(answersIn(last) == "A1:sunk B1:sunk");
    CHECK(last.ending()->winner == Side::Red);
}

TEST_CASE("A scan or a torpedo cannot be given an answer of the wrong form") {
    Referee referee = armedBattle().referee();
    const WeaponUse sonar{"sonar", cellAt("E5")};
    const WeaponUse torpedo{"torpedo", cellAt("A1")};
    const Shot hit{cellAt("A1"), Outcome::Hit};
    for (const auto& [order, answer] :
         std::vector<std::pair<Order, Answer>>{{sonar, {}},
                                               {sonar, {{{cellAt("D4")}}, Echo::Clear}},
                                               {Fire{{hit.cell}}, {{hit}, Echo::Contact}},
                                               {torpedo, {{{hit.cell}}}},
                                               {torpedo, {{hit, {cellAt("B1")}}}}})
        CHECK(referee.apply(Side::Blue, order, answer).error().reason ==
              Refusal::Reason::WrongAnswer);
}

TEST_CASE("The seats are swapped") {
    Random random(1);
    for (Seed seed = 0; seed < 40; ++seed) {
        const SharedRules rules =
            seed < 10 ? shippedRules("task-force") : randomPlayableRules(random);
        const Record record =
            playedOn(between(shippedLevel("beginner"), shippedLevel("captain"), rules, seed));
        Rules swapped = *record.setup.rules;
        std::swap(swapped.fleets.blue, swapped.fleets.red);
        std::swap(swapped.charts.blue, swapped.charts.red);
        std::swap(swapped.weapons.blue, swapped.weapons.red);
        Referee referee(shared(swapped), opponent(record.first));
        for (const Side side : bothSides) referee.noteDeployed(side);
        for (const Move& move : record.log) {
            const Move mirrored =
                referee.apply(opponent(move.side), move.order, move.answer).value();
            REQUIRE(mirrored.supply == PerSide<int>{move.supply.red, move.supply.blue});
        }
        CHECK(referee.ending()->winner != record.winner());
    }
}

}  // namespace
}  // namespace battleship

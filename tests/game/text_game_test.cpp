#include "game/terminal/text_game.hpp"

#include <algorithm>
#include <sstream>

#include <doctest/doctest.h>

#include "game/terminal/typed_fleet.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/dialogue.hpp"
#include "tests/support/program.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/support/shipped.hpp"
#include "tests/support/text.hpp"

namespace battleship {
namespace {

TEST_CASE("each refused deployment cell gets its reason and then the same prompt") {
    const Dialogue talk;
    CHECK(occurrences(talk("2 1\n3 4\n"), "C4 is not continuous") == 1);
    CHECK(occurrences(talk("2 1\n3 4\n"), "Carrier 2nd coordinate:") == 2);
    CHECK(occurrences(talk("B1\nB1\n"), "already part of the Carrier") == 1);
    CHECK(occurrences(talk("K1\n"), "off the grid") == 1);
    const std::string carrier = "D1\nD2\nD3\nD4\nD5\n";
    CHECK(occurrences(talk(carrier + "D3\n"), "overlaps the Carrier at D3") == 1);
    CHECK(occurrences(talk(carrier + "A1\nB1\n"), "cannot be completed from B1") == 1);
    CHECK(occurrences(talk(carrier + "undo\n"), "Carrier 1st coordinate:") == 2);
    CHECK(occurrences(Dialogue{.choices = {.rules = "sea-battle"}}("A1\nA2\nA3\nA4\nB5\n"),
                      "may not touch") == 1);
}

TEST_CASE("a player who enters any cells that are accepted is never stuck") {
    Random random(1);
    std::vector<SharedRules> ruleSets = shippedConfig().ruleSets;
    ruleSets.push_back(shared(withShips({.grid = {6, 6}}, {5, 5, 4, 4, 4, 3, 3, 3, 3})));
    for (const SharedRules& rules : ruleSets) {
        TypedFleet plot(*rules, Side::Blue);
        std::vector<Cell> cells = CellSet::wholeOf(rules->grid).cells();
        while (!plot.complete()) {
            random.shuffle(cells);
            REQUIRE(
                std::ranges::any_of(cells, [&](Cell cell) { return plot.add(cell).has_value(); }));
        }
    }
}

TEST_CASE("nothing typed can crash the game, hang it, cost a turn or reach the screen raw") {
    const std::vector<std::string> junk{"",
                                        "   ",
                                        "fire!",
                                        "99999999999999999999 1",
                                        "-3 -4",
                                        "0 0",
                                        "A0",
                                        "4",
                                        "4 4 4",
                                        "\xFF\xFE\x80",
                                        "\x1B[2J",
                                        "{} %n",
                                        std::string("A\0001", 3),
                                        std::string(1 << 20, '7'),
                                        "undo",
                                        "help",
                                        "file"};
    for (const std::string& line : junk) {
        const std::string battle = Dialogue{}("random\nrandom\n" + line + '\n');
        CHECK(occurrences(battle, "PBF fire at a coordinate:") == 2);
        CHECK(occurrences(battle, "IRF fire") == 0);
        const std::string deployment = Dialogue{}(line + '\n');
        CHECK(occurrences(deployment, "Carrier 1st coordinate:") == 2);
        CHECK(occurrences(battle + deployment + Dialogue{.mode = {}}(line + '\n'), "\x1B") == 0);
    }
}

TEST_CASE("a repeated shot is refused as already fired at, in every spelling") {
    const std::string said =
        Dialogue{.mode = Mode::PlayerVsComputer}("random\nD4\nd4\n4 4\n4,4\n(4, 4)\n");
    CHECK(occurrences(said, "D4 has already been fired at.") == 4);
}

TEST_CASE("quit and the end of input leave cleanly from every prompt") {
    const std::string typed = "1\nsalvo\nbeginner\nA1\nA2\nrandom\nA1\nB1\n";
    for (std::size_t end = 0; end != std::string::npos; end = typed.find('\n', end + 1)) {
        const std::string start = typed.substr(0, end == 0 ? 0 : end + 1);
        CHECK(Dialogue{.mode = {}}(start).ends_with("\nGoodbye, Commander.\n"));
        const std::string said = Dialogue{.mode = {}}(start + "QUIT\nA5\n");
        CHECK(said.ends_with("\nGoodbye, Commander.\n"));
        CHECK(occurrences(said, "A5") == 0);
    }
}

TEST_CASE("every rule set plays to an end in every mode, with all four grids and a rematch") {
    const ScratchFolder empty;
    const WorkingFolder inEmpty(empty.path());
    for (const SharedRules& rules : shippedConfig().ruleSets) {
        for (const Mode mode : allModes) {
            const std::string said = Dialogue{mode, {.rules = rules->id}}(
                "random\nrandom\n" + everyCellManyTimes(rules->grid) + "y\nrandom\nrandom\n");
            const std::size_t ending = said.rfind("PBF: ", said.find("you win! Great game!"));
            REQUIRE(mentions(said, "you win! Great game!"));
            CHECK(occurrences(said.substr(ending, said.find("play again?") - ending), " grid") ==
                  4);
            CHECK(occurrences(said, "Start the battle!") == 2);
        }
    }
}

TEST_CASE(
    "between two people no fleet is shown in battle, and a screen is cleared after each "
    "deployment") {
    const std::string said =
        Dialogue{.kind = {.screen = true}}("random\nrandom\nA1\nA1\nB2\nB2\ngrids\n");
    CHECK(occurrences(said, "\x1B[2J") == 2);
    CHECK(occurrences(said.substr(said.find("Start the battle!")), "#") == 0);
}

TEST_CASE("a salvo takes its cells one to a prompt, and answers none until all are aimed") {
    const std::string said = Dialogue{.choices = {.rules = "salvo"}}(
        "random\nrandom\nA1\nA1\nB2\nundo\nC3\nD4\nE5\nF6\n");
    CHECK(occurrences(said, "A1 is already in this salvo.") == 1);
    CHECK(occurrences(said, "fires at B2") == 0);
    REQUIRE(mentions(said, "fires at A1"));
    CHECK(said.find("fires at A1") > said.find("coordinate: F6"));
}

TEST_CASE("a faulty placement file is explained, and the player deploys another way") {
    const ScratchFolder folder;
    const WorkingFolder inFolder(folder.path());
    folder.write("ship_placement.csv", "Carrier,A1,XX\n");
    folder.write("my fleet.csv",
                 "Carrier,A1,H\nBattleship,A2,H\nCruiser,A3,H\nSubmarine,A4,H\nDestroyer,A5,H\n");
    const std::string said = Dialogue{Mode::PlayerVsComputer, {.rules = "sudden-death"}}(
        "retry\nfile absent.csv\nfile \"my fleet.csv\"\n");
    CHECK(occurrences(said, "\"XX\"") == 2);
    CHECK(occurrences(said, "deployed from my fleet.csv") == 1);
    CHECK(occurrences(said, "Start the battle!") == 1);
}

TEST_CASE("a cell may have a hyphen or a space after its letter") {
    const std::string said =
        Dialogue{.mode = Mode::PlayerVsComputer}("random\nB7\nB-7\nb 7\nB – 7\n2-7\n");
    CHECK(occurrences(said, "B7 has already been fired at.") == 4);
}

TEST_CASE("a full-width letter is read at a prompt, as it is in a file") {
    const std::string said = Dialogue{.mode = Mode::PlayerVsComputer}("random\nB7\nＢ7\n");
    CHECK(occurrences(said, "B7 has already been fired at.") == 1);
}

TEST_CASE("a whole ship is placed at one prompt, and cell by cell still works") {
    const std::string said = Dialogue{}("A1 A5\nB1 VD\n3 3 3 1\nD1\nD2\nD3\ne-2, up\nrandom\n");
    CHECK(occurrences(said, "has been deployed!") == 5);
    CHECK(occurrences(said, "  3 # # # # . ") == 1);
    CHECK(occurrences(said, "Start the battle!") == 1);
    for (const std::string answer : {"A1-A5", "A5 to A1", "A1,A2,A3,A4,A5", "1 1 down", "A 1 V",
                                     "Carrier,A1,VD", "A1\nA2\nA1 A5", "A1\ndown", "A5 V up"}) {
        CAPTURE(answer);
        CHECK(occurrences(Dialogue{}(answer + '\n'), "  5 # . . ") == 1);
    }
}

TEST_CASE("a whole ship that cannot lie there is refused with the cause") {
    for (const auto& [answer, cause] :
         {std::pair{"A1 A4", "A1 to A4 is a length of 4, but the Carrier is 5 cells long."},
          {"A1 E5", "bend at E5"},
          {"A1 A2 A4 A5", "gap at A3"},
          {"A1 up", "runs off the grid"},
          {"A8 A12", "off the grid"},
          {"A1 A5 right", "not both"},
          {"Cruiser A1 down", "Or place the whole Carrier, as in A1 A5 or A1 down."},
          {"В7", "its letter is not a Latin one"},
          {"A1 A5\nA3 D3", "overlaps the Carrier at A3"}}) {
        const std::string said = Dialogue{}(std::string(answer) + '\n');
        CHECK_MESSAGE(occurrences(said, cause) == 1, said);
    }
    const SharedRules tight =
        shared(withShips({.grid = {6, 7}, .shipsMayTouch = false}, {6, 6, 6, 6}));
    CHECK(TypedFleet(*tight, Side::Blue)
              .add(Berth{{0, 1}, Axis::Across, 6})
              .error()
              .english()
              .ends_with("no room for the rest of the fleet"));
}

TEST_CASE("a shot beside a wreck is refused as ruled out, not as fired at") {
    const std::string fleet = "A1 D1\nF1 H1\nA3 C3\nE3 F3\nH3 I3\nA5 B5\nD5\nF5\nH5\nJ10\n";
    const std::string said =
        Dialogue{.choices = {.rules = "sea-battle"}}(fleet + fleet + "J10\nI9\nJ10\n");
    CHECK(occurrences(said, "A wreck has already ruled out I9.") == 1);
    CHECK(occurrences(said, "J10 has already been fired at.") == 1);
}

TEST_CASE("on a terminal that cannot be cleared, the first fleet is scrolled out of sight") {
    const Program program;
    program.home.write("input", "A1 A5\nB1 B4\nC1 C3\nD1 D3\nE1 E2\nquit\n");
    program.home.write("game", program.command() + " text --mode pvp <input");
    const std::string screen =
        shell(fmt::format("TERM=dumb script -qec 'sh {}/game' /dev/null </dev/null",
                          program.home.path().string()))
            .output;
    const std::size_t lastShip = screen.rfind(" # ");
    const std::string between = screen.substr(lastShip, screen.find("IRF player") - lastShip);
    CHECK(occurrences(between, "\n") > 200);
    CHECK(occurrences(screen, "\x1B") == 0);
}

}  // namespace
}  // namespace battleship

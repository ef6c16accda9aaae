#include "engine/io/placement/placement_file.hpp"

#include <doctest/doctest.h>

#include "engine/io/files/text_file.hpp"
#include "engine/rules/random_fleet.hpp"
#include "engine/text/unicode.hpp"
#include "tests/support/random_rules.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/support/shipped.hpp"
#include "tests/support/text.hpp"

namespace battleship {
namespace {

const std::string tidyFleet =
    "Carrier,A1,HR\nBattleship,A3,VD\nCruiser,H3,HR\nSubmarine,E5,VD\nDestroyer,I10,HR\n";
const std::string seaBattleWarships =
    "Battleship,A1,HR\nCruiser,F1,HR\nCruiser,A3,HR\n"
    "Destroyer,E3,HR\nDestroyer,H3,HR\nDestroyer,A5,HR\n";

/// The fleet as it would be exported, or else the faults, each from its line number on.
std::string imported(const std::string& bytes, const Rules& rules = *shippedRules("classic")) {
    const ScratchFolder folder;
    folder.write("fleet.csv", bytes);
    const std::filesystem::path file = folder.path() / "fleet.csv";
    const auto fleet = readPlacementFile(file, rules, Side::Blue, shippedConfig().ruleSets);
    if (fleet) return placementText(*fleet);
    std::string faults;
    for (const Fault& each : fleet.error()) {
        const std::string fault = each.located().english();
        REQUIRE(fault.starts_with(file.string() + ':'));
        faults += (faults.empty() ? "" : "\n") + fault.substr(file.string().size() + 1);
    }
    return faults;
}

std::string withEvery(std::string text, const std::string& from, const std::string& to) {
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

std::string tidyWith(const std::string& from, const std::string& to) {
    return withEvery(tidyFleet, from, to);
}

/// The tidy fleet with each line laid out as `pattern`, in which $S, $C and $D are its parts.
std::string laidOutAs(const std::string& pattern) {
    std::string text;
    std::istringstream lines(tidyWith(",", " "));
    for (std::string ship, cell, direction; lines >> ship >> cell >> direction;) {
        text += withEvery(withEvery(withEvery(pattern, "$S", ship), "$C", cell), "$D", direction);
        text += '\n';
    }
    return text;
}

std::string fileOf(const std::vector<std::string>& lines) {
    std::string text;
    for (const std::string& line : lines) text += line + '\n';
    return text;
}

void checkReadAsTidy(const std::vector<std::string>& files) {
    for (const std::string& bytes : files) {
        INFO(bytes);
        CHECK(imported(bytes) == tidyFleet);
    }
}

TEST_CASE("A placement file may have titles, a header and notes") {
    checkReadAsTidy({
        tidyFleet,
        "ShipType,StartPos,Direction\n" + tidyFleet,
        "Battleship\nMy fleet, v2, 2024-05\n\nSchiff,Feld,Richtung\n" + tidyFleet,
        "Battleship,,\n" + tidyFleet + "\nTotal,5\n",
        tidyWith("Cruiser", "# the small ones\nCruiser"),
    });
}

TEST_CASE("A placement file may have its columns in any order, among others") {
    checkReadAsTidy({
        "Way,Boat,Where\n" + laidOutAs("$D,$S,$C"),
        laidOutAs(",,$S,,$C,$D,,\n,,,"),
        "No,Ship,Cell,Direction,Notes\n" + laidOutAs("1,$S,$C,$D,\"a, \"\"b\"\"\nc\""),
        "Ship,End,Start,Direction\n" + laidOutAs("$S,J9,$C,$D"),
        tidyWith("Cruiser,", "Cruiser,,"),
        tidyWith("Cruiser,H3,HR", "H3,J3,Cruiser"),
        tidyWith("Cruiser,H3,HR", "8 3 H Cruiser"),
    });
}

TEST_CASE("A placement file may have any separator, spacing and quotes") {
    checkReadAsTidy({
        laidOutAs("$S;$C;$D;one, two, three"),
        laidOutAs("$S\t$C\t$D"),
        "sep=:\n" + laidOutAs("$S:$C:$D"),
        laidOutAs("  $S ,\t$C,\u00A0$D\u00A0"),
        laidOutAs(R"("$S", "$C",'$D')"),
        laidOutAs("\u201C$S\u201D,\u2018$C\u2019,$D"),
        laidOutAs("\"$S,$C,$D\";;"),
    });
}

TEST_CASE("A placement file may have any encoding and line ending") {
    std::string little;
    for (const char letter : tidyWith("\n", "\r\n")) little += {letter, '\0'};
    const std::string big = '\0' + little.substr(0, little.size() - 1);
    checkReadAsTidy({
        "\xEF\xBB\xBF" + tidyFleet,
        little,
        big,
        "\xFF\xFE" + little,
        "\xFE\xFF" + big,
        "Flotte \xE9t\xE9\n" + laidOutAs("\x93$S\x94,\xA0$C,$D"),
        tidyWith("\n", "\r"),
        tidyFleet.substr(0, tidyFleet.size() - 1),
    });
}

TEST_CASE("Ships, cells and directions may be spelled in many ways and come in any order") {
    checkReadAsTidy({
        "destroyer,j10,hl\nSUBMARINE,e7,Vu\nCruiser,J3,left\nBattleship,A6,Up\nCarrier,A1,h\n",
        tidyWith("Carrier", "Aircraft Carrier"),
        tidyWith("VD", "V"),
        tidyWith("VD", "down"),
        tidyWith("VD", "\uFF36\uFF24"),
        tidyWith("HR", "Horizontal Right"),
        tidyWith("H3", "8 3"),
        tidyWith("H3", "\"(8, 3)\""),
    });
}

/// A ship's fields after its name, in each of the forms that are read.
std::vector<std::vector<std::string>> formsOf(const Berth& berth) {
    const Cell first = berth.origin;
    const Cell last = berth.last();
    const std::string way = berth.axis == Axis::Across ? "H" : "Vertical Down";
    const auto number = [](int fromZero) { return std::to_string(fromZero + 1); };
    std::vector<std::string> every;
    for (const Cell cell : berth.cells().cells()) every.push_back(cellName(cell));
    return {{cellName(first), way},
            {columnName(first.x) + '-' + number(first.y), way},
            {cellName(first), cellName(last)},
            {cellName(last) + '-' + cellName(first)},
            {cellName(first) + " to " + cellName(last)},
            every,
            {cellNames(berth.cells().cells())},
            {number(first.x), number(first.y), way},
            {columnName(first.x), number(first.y), way},
            {number(first.x), number(first.y), number(last.x), number(last.y)}};
}

/// With every ship in the one `form`, or in any if there is no such form.
std::string writtenInForm(const Fleet& fleet, std::size_t form, const std::string& separator,
                          Random& random) {
    std::string text;
    for (const Ship& ship : fleet) {
        const auto forms = formsOf(ship.berth);
        text += ship.id == "Carrier" && random.coinToss() ? "Aircraft Carrier" : ship.id;
        for (const std::string& field : form < forms.size() ? forms[form] : random.pick(forms))
            text += separator + field;
        text += "\r\n";
    }
    return text;
}

TEST_CASE("Every form of a ship reads the same, with any separator, case, title and header") {
    Random random(5);
    for (int round = 0; round < 600; ++round) {
        const SharedRules rules = random.pick(shippedConfig().ruleSets);
        const Fleet fleet = randomFleet(*rules, Side::Blue, random);
        const std::string separator = random.pick(std::array{",", "; ", "\t", " ", "   "});
        std::string text = writtenInForm(fleet, random.below(13), separator, random);
        if (random.coinToss()) text.insert(0, withEvery("Ship,Where\n", ",", separator));
        if (random.coinToss()) text.insert(0, "Battleship\n").append("Good luck\n");
        if (random.coinToss()) text = lowerCase(text);
        INFO(text);
        REQUIRE(imported(text, *rules) == placementText(fleet));
    }
}

TEST_CASE("A header says which numbers are x and y") {
    const std::string rowsFirst =
        "Carrier,1,1,H\nBattleship,3,1,V\nCruiser,3,8,H\nSubmarine,5,5,V\nDestroyer,10,9,H\n";
    checkReadAsTidy({
        "Ship,Row,Column,Direction\n" + rowsFirst,
        "Ship,Row #,Col No.,Dir\n----,---,---,---\n# big ships first\n" + rowsFirst,
        "Ship,RowNum,ColNum,Dir\n" + rowsFirst,
        "Ship,R,C,Dir\n" + rowsFirst,
        "Ship,Line,Column,Dir\n" + rowsFirst,
        "Ship,Row/Col,,Dir\n" + rowsFirst,
        fileOf({"Ship;Position (row, col);Dir", "Carrier;1,1;H", "Battleship;3,1;V", "Cruiser;H3;H",
                "Submarine;5,5;V", "Destroyer;(10, 9);H"}),
        fileOf({"Second row of ships", "Carrier 1 1 H", "Battleship 1 3 V", "Cruiser 8 3 H",
                "Submarine 5 5 V", "Destroyer 9 10 H"}),
        "Schiff,Zeile,Spalte,Richtung\n" + rowsFirst,
        withEvery("Ship type,y,x,way\n" + rowsFirst, ",", " "),
        "Ship,Start Row,Start Col,Dir,Hull\n" + withEvery(rowsFirst, "\n", ",7\n"),
        fileOf({"Ship,Length,x,y,Dir", "Carrier,5,1,1,H", "Battleship,4,1.0,3.0,V",
                "Cruiser,3,8,3,H", "Submarine,3,5,5,V", "Destroyer,2,I,10,H"}),
        fileOf({"1. Carrier (1, 1) H", "2. Battleship (1, 3) V", "3. Cruiser (8, 3) H",
                "4. Submarine (5, 5) V", "5. Destroyer (9, 10) H"}),
    });
}

TEST_CASE("Titles, notes and codes that resemble a ship's cells are not taken for them") {
    checkReadAsTidy({
        "Battleship A1\nGrid,A1,J10\nPlan B-2 North\n" + tidyFleet +
            "Carrier B2 F2 was the old place\n",
        tidyFleet + "  A B C D E F G H I J\n1 X X X X X . . . . .\n",
        laidOutAs("A-6,$S,$C,$D,A-7"),
        "Ship,Cell,Direction,Before\n" + laidOutAs("$S,$C,$D,A9"),
        laidOutAs("$S,$C,$D # as planned"),
        laidOutAs("$S $C $D refitted in 1942"),
        fileOf({"Ship C1 C2 C3 C4 C5", "Carrier A1 E1 flagship", "Battleship A3 A6",
                "Cruiser H3 J3", "Submarine E5 E7", "Destroyer I10 J10"}),
    });
}

TEST_CASE("A direction may be given as an axis and then a way along it") {
    for (const std::string way :
         {"A6,Vertical,Up", "A6,V,U", "A6 V up", "A6,up,vertical", "A3,VD,down", "A3,V,R"})
        checkReadAsTidy({tidyWith("A3,VD", way)});
}

TEST_CASE("Lines that all have the same slip are each reported") {
    CHECK(imported(laidOutAs("$S,$C$D")).starts_with("1: too few fields in \"Carrier,A1HR\""));
}

TEST_CASE("A ship named like a cell with a hyphen is still a ship") {
    Rules rules{.grid = {16, 16}};
    rules.fleets.blue = {{"I-15", 3}, {"Tender", 2}};
    for (const std::string text : {"I-15,A1,H\nTender,I-15,V", "I-15 A1 C1\nTender I15 I16"})
        CHECK(imported(text, rules) == "I-15,A1,HR\nTender,I15,VD\n");
}

TEST_CASE("Cells that make no ship, and numbers that could mean two things, are refused by line") {
    for (const auto& [line, cause] :
         {std::pair{"Cruiser,H3,I3", "H3 to I3 is a length of 2, but the Cruiser is 3 cells long"},
          {"Cruiser G3 H3 I3 J3", "G3 to J3 is a length of 4"},
          {"Cruiser,H3,J4", "there is a bend at J4"},
          {"Cruiser;H3;I3;I4", "there is a bend at I4"},
          {"Cruiser,G3,H3,J3", "there is a gap at I3"},
          {"Cruiser,H3,H3,I3,J3", "H3 is given twice"},
          {"Cruiser,H3,J3,V", "its ends and its direction disagree"},
          {"Cruiser,H3,I3,H", "is a length of 2"},
          {"Cruiser,J3,L3", "runs off the grid"},
          {"Cruiser,3,8,3,H", "cannot tell which numbers are x and y"},
          {"Cruiser,3,H,3,R", "cannot tell which numbers are x and y"},
          {"Cruiser,H3,HR,HL", "found \"HR,HL\""},
          {"Cruiser H3 H down", "found \"H,down\""},
          {"Cruiser,Н3,H", "whose letter is not a Latin one"},
          {"# Cruiser,H3,H", "even after #"},
          {"Cruiser,H3,HR Submarine,E5,VD", "more than one ship"},
          {"Cruiser,0,2,H", "x and y count from 1"},
          {"Cruiser,8,3,sideways", "or the last cell, found \"sideways\""},
          {"Cruiser HH H", "expected a cell such as D4, found \"HH\""},
          {"Light Cruiser H3 H", "unknown ship \"Light Cruiser\""}}) {
        const std::string faults = imported(tidyWith("Cruiser,H3,HR", line));
        INFO(faults);
        CHECK(faults.starts_with("3: "));
        CHECK(mentions(faults, cause));
        CHECK_FALSE(mentions(faults, "\n"));
    }
    CHECK(imported(tidyWith("I10,HR", "I10,J10"), *shippedRules("pacific"))
              .ends_with("is 3 cells long under pacific; its length is 2 under sudden-death"));
}

TEST_CASE("A drawn grid is called one, and the form that is read is shown") {
    for (const std::string row : {"XXX...X...", "1 ~ ~ C C C ~ ~ D ~ ~", "0,0,5,5,5,0,0,0,2,0",
                                  "| |#|#| | | | |", ",,Carrier,Carrier,,,,,,,\n,,,,,,,,,"}) {
        std::string grid = "  A B C D E F G H I J\n";
        for (int line = 0; line < 10; ++line) grid += row + '\n';
        const std::string faults = imported(grid);
        INFO(faults);
        CHECK(faults.starts_with("1: this looks like a drawn grid"));
        CHECK(faults.ends_with("such as Carrier,A1,HR"));
    }
    CHECK(imported("milk\neggs\nbread\nbutter\ncoffee\napples\n").starts_with("1: no ships found"));
}

TEST_CASE("A one-cell ship needs no direction and always lies across") {
    const std::string boats = "patrol_boat,A7\nPatrolBoat,C7,VU\nPATROL BOAT,E7,\nPatrol-Boat,G7,-";
    CHECK(imported(seaBattleWarships + boats, *shippedRules("sea-battle")) ==
          seaBattleWarships +
              "Patrol Boat,A7,HR\nPatrol Boat,C7,HR\nPatrol Boat,E7,HR\nPatrol Boat,G7,HR\n");
}

TEST_CASE("An unknown ship is reported once, even on the first line") {
    CHECK(imported(tidyWith("Carrier", "Carier")) ==
          R"(1: unknown ship "Carier"; did you mean "Carrier"?)");
    CHECK(imported(tidyWith("Carrier", "Yacht")) ==
          R"(1: unknown ship "Yacht"; expected "Carrier")");
}

TEST_CASE("Too few or too many of a ship are reported") {
    CHECK(imported(tidyWith("Destroyer", "Cruiser")) ==
          "5: \"Cruiser,I10,HR\": one Cruiser too many; expected only 1\n"
          "5: missing a line for \"Destroyer\"; expected 1, found 0");
    CHECK(imported("").starts_with("1: no ships found"));
}

TEST_CASE("Bad cells and directions are all quoted, on the lines that an editor shows") {
    CHECK(imported("\"Two\r\nlines\"\r\n\r\n" + tidyWith("A1,HR", "11,sideways")) ==
          "4: expected a cell such as D4, found \"11\"\n"
          "4: expected a direction (HR, HL, VD or VU) or the last cell, found \"sideways\"");
}

TEST_CASE("A line with too few fields is neither skipped nor also missing") {
    const std::string advice =
        "\"; expected ship, cell and direction, with commas or spaces between";
    for (const std::string line :
         {"Carrier", "Carrier,A1", "CarrierA1,HR", "A1,HR", "Carrier A1"}) {
        CHECK(imported(tidyWith("Carrier,A1,HR", line)) ==
              ("1: too few fields in \"" + line).append(advice));
    }
}

TEST_CASE("A typo among start cells does not hand their place to end cells") {
    CHECK(imported(withEvery(laidOutAs("$S,$C,J9,$D"), "H3", "HH")) ==
          R"(3: expected a cell such as D4, found "HH")");
}

TEST_CASE("A ship off the grid, and every overlap and touch, is reported") {
    CHECK(imported(tidyWith("A1,HR", "A1,HL")) ==
          R"(1: "Carrier,A1,HL": the Carrier runs off the grid (A1 to J10))");
    CHECK(imported(withEvery(tidyWith("A3", "A2"), "H3,HR", "A1,VD")) ==
          "3: \"Cruiser,A1,VD\": the Cruiser overlaps the Carrier at A1\n"
          "3: \"Cruiser,A1,VD\": the Cruiser overlaps the Battleship at A2");
    const std::string boats = "Patrol Boat,C6\nPatrol Boat,E7\nPatrol Boat,G7\nPatrol Boat,I7\n";
    CHECK(imported(seaBattleWarships + boats, *shippedRules("sea-battle")) ==
          "7: \"Patrol Boat,C6\": the Patrol Boat touches the Destroyer at B5, and ships may not "
          "touch");
}

TEST_CASE("A ship that fails only by its length under this rule set is explained") {
    const std::string hint =
        "; the Destroyer is 3 cells long under pacific, and would fit with its length of 2 under "
        "sudden-death";
    const SharedRules pacific = shippedRules("pacific");
    CHECK(imported(tidyFleet, *pacific).ends_with(hint));
    CHECK(imported("Destroyer,F3,HR\n" + tidyWith("Destroyer,I10,HR\n", ""), *pacific)
              .ends_with("at H3" + hint));
}

TEST_CASE("A flood of faults is cut short, and a huge or binary file is refused") {
    std::string flood;
    for (int line = 0; line < 1000; ++line) flood += "Yacht,A1,HR\n";
    CHECK(imported(flood).ends_with("\n37: too many faults; the rest was not checked"));
    CHECK(imported(std::string(mebibyte + 1, '\n')) == " too large; expected at most 1 MiB");
    CHECK(imported("PK\x03\x04").ends_with("save it as CSV"));
}

TEST_CASE("Export then import gives the same fleet under any rule set") {
    Random random(3);
    const ScratchFolder folder;
    for (int round = 0; round < 100; ++round) {
        const SharedRules rules = randomPlayableRules(random);
        const Fleet fleet = randomFleet(*rules, Side::Red, random);
        INFO(placementText(fleet));
        folder.write("fleet.csv", placementText(fleet));
        const auto read = readPlacementFile(folder.path() / "fleet.csv", *rules, Side::Red, {});
        REQUIRE(static_cast<bool>(read));
        CHECK((*read == fleet));
    }
}

TEST_CASE("The sample placement is legal under every five-ship rule set") {
    const auto sample = shippedFolders().shippedConfig / "ship_placement.csv";
    for (const std::string id : {"pacific", "sudden-death", "classic", "salvo"}) {
        INFO(id);
        CHECK(static_cast<bool>(readPlacementFile(sample, *shippedRules(id), Side::Blue, {})));
    }
}

TEST_CASE("A rule set's placement file is the player's own before the shipped one") {
    const ScratchFolder root;
    const Folders folders{.shippedConfig = root.path() / "shipped",
                          .playerConfig = root.path() / "own"};
    CHECK_FALSE(findPlacementFile(Rules{}, folders).has_value());
    const Rules rules{.placementFile = "flotilla.csv"};
    CHECK((findPlacementFile(rules, folders) == "flotilla.csv"));
    root.write("shipped/flotilla.csv", "");
    CHECK((findPlacementFile(rules, folders) == folders.shippedConfig / "flotilla.csv"));
    root.write("own/flotilla.csv", "");
    CHECK((findPlacementFile(rules, folders) == folders.playerConfig / "flotilla.csv"));
}

}  // namespace
}  // namespace battleship

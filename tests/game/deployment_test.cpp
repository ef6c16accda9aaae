#include <doctest/doctest.h>

#include "engine/rules/placement.hpp"
#include "game/present/deployment/fleet_draft.hpp"
#include "game/present/deployment/fleet_editor.hpp"
#include "tests/support/player.hpp"
#include "tests/support/scratch_folder.hpp"

namespace battleship {
namespace {

const Opening deploying{.seed = 1, .mode = Mode::PlayerVsComputer};

void placeRestInRows(Player& player) {
    int row = 7;
    for (const std::string ship : {"Battleship", "Cruiser", "Destroyer", "Submarine"}) {
        player.drag(player.find(ship), player.berth("A" + std::to_string(row++)));
    }
}

TEST_CASE("ships are dragged from the dock, and nothing starts before Confirm") {
    Player player(deploying);
    player.click("confirm");
    player.drag(player.find("Carrier"), player.berth("B2"));
    placeRestInRows(player);
    CHECK(player.at("Deployment"));
    CHECK(player.confirmFleet() ==
          fleetOn({"", ".aaaaa", "", "", "", "", "bbbb", "ccc", "ddd", "ee"},
                  *shippedRules("pacific")));
}

TEST_CASE("click and click places a ship, and turning it nudges it back inside the grid") {
    Player player(deploying);
    player.click(player.find("Carrier"));
    SUBCASE("by right click") {
        player.send(Input::Kind::RightClick, player.berth("J9"));
    }
    SUBCASE("by wheel") {
        player.scroll(player.berth("J9"), 1);
    }
    SUBCASE("by key") {
        player.type("r");
    }
    SUBCASE("by button") {
        player.click("rotate");
    }
    player.click(player.berth("J9"));
    placeRestInRows(player);
    CHECK(player.confirmFleet().front().berth == Berth{cellAt("J6"), Axis::Down, 5});
}

TEST_CASE("Rotate turns the ship that was last set down") {
    Player player(deploying);
    player.drag(player.find("Carrier"), player.berth("E5"));
    const Rect across = player.shipsAfloat(Side::Blue).at(0);
    player.click("rotate");
    player.wait(1);
    const Rect down = player.shipsAfloat(Side::Blue).at(0);
    CHECK(across.width > across.height);
    CHECK(down.width < down.height);
}

TEST_CASE("an illegal spot shows why, and is refused") {
    Player player(deploying);
    player.drag(player.find("Carrier"), player.berth("B2"));
    player.click(player.find("Cruiser"));
    player.click(player.berth("D2"));
    CHECK(player.sees("The Cruiser overlaps the Carrier at D2."));
    CHECK(player.speaker.count(Sound::Refusal) == 1);
}

TEST_CASE("a placed ship turns where it lies if it can, and stays put if it cannot") {
    Player player(deploying);
    player.drag(player.find("Carrier"), player.berth("A6"));
    placeRestInRows(player);
    player.send(Input::Kind::RightClick, player.berth("B8"));
    CHECK(player.sees("The Cruiser overlaps the"));
    player.send(Input::Kind::RightClick, player.berth("C6"));
    const Fleet fleet = player.confirmFleet();
    CHECK(fleet[0].berth == Berth{cellAt("C2"), Axis::Down, 5});
    CHECK(fleet[2].berth == Berth{cellAt("A8"), Axis::Across, 3});
}

TEST_CASE("undo takes back a move, a shuffle and a clearing") {
    Player player(deploying);
    player.drag(player.find("Carrier"), player.berth("B2"));
    placeRestInRows(player);
    player.drag(player.berth("B2"), player.berth("C4"));
    player.clickEach("shuffle clear undo undo undo");
    CHECK(player.confirmFleet().front().berth.origin == cellAt("B2"));
}

TEST_CASE("shuffle is pressed while a ship is held, then the grid is clicked") {
    Player player(deploying);
    player.click(player.find("Carrier"));
    player.click("shuffle");
    player.click(player.berth("E5"));
    CHECK(player.shipsAfloat(Side::Blue).size() == 5);
    player.click("shuffle");
    CHECK(checkFleet(*shippedRules("pacific"), Side::Blue, player.confirmFleet()));
}

TEST_CASE("rotate is pressed with nothing held or hovered; a click lands just outside the grid") {
    Player untouched(deploying);
    untouched.click("shuffle");
    Player player(deploying);
    player.click("shuffle");
    player.type("r");
    player.click("rotate");
    const Rect water = BoardLayout({}, layout::Deployment(stage).board).water().inset(-1);
    for (int step = 0; step <= 20; ++step) {
        const float along = toFloat(step) / 20;
        for (const Vec2 point :
             {water.at(along, 0), water.at(along, 1), water.at(0, along), water.at(1, along)})
            player.tap(point);
    }
    CHECK(player.confirmFleet() == untouched.confirmFleet());
}

TEST_CASE("the densest fleet is shuffled twice") {
    const SharedRules brimful = shared(withShips({.grid = {6, 6}}, {6, 6, 4, 4, 3, 3, 3, 3, 2, 2}));
    for (const SharedRules& rules : {shippedRules("sea-battle"), brimful}) {
        FleetDraft draft(rules, Side::Blue);
        Random random(1);
        draft.shuffle(random);
        const Fleet first = draft.fleet();
        draft.shuffle(random);
        CHECK(checkFleet(*rules, Side::Blue, first));
        CHECK(checkFleet(*rules, Side::Blue, draft.fleet()));
        CHECK(draft.fleet() != first);
    }
}

TEST_CASE("under sudden-death the deployment opens with the file's fleet, or with its faults") {
    const ScratchFolder folder;
    const WorkingFolder inFolder(folder.path());
    const std::string rest = "Battleship,A2,HR\nCruiser,A3,HR\nSubmarine,A4,HR\nDestroyer,A5,HR\n";
    folder.write("ship_placement.csv", "Carrier,H1,HR\n" + rest);
    Player player(deploying, {.rules = "sudden-death"});
    CHECK(player.sees("ship_placement.csv"));
    CHECK(player.sees("Line 1: "));
    player.click("ok");
    CHECK(player.at("Deployment"));

    folder.write("ship_placement.csv", "Carrier,F1,HR\n" + rest);
    Player mended(deploying, {.rules = "sudden-death"});
    CHECK(mended.confirmFleet().front().berth.origin == cellAt("F1"));
}

TEST_CASE("the last fleet can be deployed again") {
    Player first(deploying);
    first.click("shuffle");
    const Fleet fleet = first.confirmFleet();
    Player again({.seed = 2, .mode = Mode::PlayerVsComputer}, first.settings);
    again.click("last-fleet");
    CHECK(again.confirmFleet() == fleet);
}

TEST_CASE("a ship that cannot turn where she is clicked turns about another of her cells") {
    FleetEditor editor(shippedRules("pacific"), Side::Blue, {{}, layout::Deployment(stage).board},
                       1);
    editor.adopt({{"Carrier", {cellAt("A1"), Axis::Across, 5}},
                  {"Battleship", {cellAt("B4"), Axis::Across, 4}},
                  {"Cruiser", {cellAt("H8"), Axis::Across, 3}},
                  {"Destroyer", {cellAt("H9"), Axis::Across, 3}},
                  {"Submarine", {cellAt("H10"), Axis::Across, 2}}});
    editor.handle({.kind = Input::Kind::Move, .at = editor.board().areaOf(cellAt("C1")).centre()},
                  {});
    editor.handle(
        {.kind = Input::Kind::RightClick, .at = editor.board().areaOf(cellAt("C1")).centre()}, {});
    CHECK(editor.draft().berthOf(0) == Berth{cellAt("A1"), Axis::Down, 5});
}

}  // namespace
}  // namespace battleship

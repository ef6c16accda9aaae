#include <algorithm>

#include <doctest/doctest.h>
#include <fmt/format.h>

#include "engine/io/stored/player_files.hpp"
#include "tests/support/desk.hpp"
#include "tests/support/player.hpp"
#include "tests/support/shell.hpp"
#include "tests/support/text.hpp"

namespace battleship {
namespace {

/// A windowless copy of the game follows along, to say where each button is.
void clickInBoth(const Desk& desk, Player& guide, const std::string& button) {
    desk.click(guide.control(button).centre());
    guide.click(button);
}

bool isOver(const Desk& desk) {
    return desk.title().ends_with("Victory") || desk.title().ends_with("Defeat");
}

TEST_CASE("the real window is played by mouse from the menu to game over and a rematch") {
    Desk desk;
    desk.launch("--seed 1 --speed instant");
    Player guide({.seed = 1});
    clickInBoth(desk, guide, "battle");
    clickInBoth(desk, guide, "red-beginner");
    clickInBoth(desk, guide, "start");
    REQUIRE(desk.reaches("Deployment"));
    int row = 1;
    for (const std::string ship : {"Carrier", "Battleship", "Cruiser", "Destroyer", "Submarine"}) {
        desk.drag(guide.find(ship), guide.berth("B" + std::to_string(row++)));
    }
    guide.click("shuffle");
    clickInBoth(desk, guide, "confirm");
    REQUIRE(desk.reaches("Your turn"));

    desk.resize(960, 1150);
    guide.resize(desk.viewport());
    // A click that comes during the computer's turn only skips, so the grid is gone over again,
    // and the slower the frames are, the more often.
    constexpr int mostPasses = 40;
    for (int pass = 0; pass < mostPasses && !isOver(desk); ++pass) {
        for (const Cell cell : CellSet::wholeOf({}).cells()) {
            REQUIRE(eventually([&] { return !desk.title().ends_with("in the air"); }));
            if (isOver(desk)) break;
            desk.click(guide.waters(Side::Red).areaOf(cell).centre());
        }
    }
    REQUIRE(isOver(desk));

    guide.fightToTheEnd();
    CHECK(eventually([&] {
        desk.click(guide.control("rematch").centre());
        return desk.title().ends_with("Deployment");
    }));
    CHECK(desk.close() == 0);
    CHECK(desk.output().empty());
}

TEST_CASE("the real window is resized, then each corner cell is clicked at its outermost pixel") {
    Desk desk;
    desk.home().write(
        "corners.csv",
        "Carrier,A1,HR\nBattleship,G1,HR\nCruiser,A10,HR\nDestroyer,H10,HR\nSubmarine,E5,HR\n");
    desk.launch("--mode pvc --fleet corners.csv");
    desk.resize(1333, 977);
    desk.awaitLayout();
    const BoardLayout board({}, layout::Deployment(desk.viewport().bounds()).board);
    const Rect water = desk.viewport().snapped(board.water());
    // Each click takes up the ship in that corner by its end, and the next moves it a row inwards.
    for (const auto& [corner, inwards] : {std::pair{Vec2{0, 0}, "A2"},
                                          {Vec2{1, 0}, "J2"},
                                          {Vec2{0, 1}, "A9"},
                                          {Vec2{1, 1}, "J9"}}) {
        desk.clickPixel(desk.viewport().toPixels(water.at(corner.x, corner.y)) - corner);
        desk.click(board.areaOf(cellAt(inwards)).centre());
    }
    desk.press("Return");
    REQUIRE(desk.reaches("Your turn"));
    REQUIRE(desk.close() == 0);
    CHECK(placementText(loadSettings(desk.folders()).value.lastFleet) ==
          "Carrier,A2,HR\nBattleship,G2,HR\nCruiser,A9,HR\nDestroyer,H9,HR\nSubmarine,E5,HR\n");
}

TEST_CASE("the window is closed during battle") {
    Desk desk;
    desk.launch("--seed 1 --speed instant");
    desk.press("Return");
    REQUIRE(desk.reaches("Your turn"));
    desk.press("e 5 Return");
    REQUIRE(desk.close() == 0);

    desk.launch("");
    desk.press("Return");
    CHECK(desk.reaches("Your turn"));
    CHECK(desk.close() == 0);
    CHECK(shell(fmt::format("cat '{}'/data/battleship/saves/*", desk.home().path().string()))
              .says("\"at\": \"E5\""));
}

TEST_CASE("a name that the fonts cannot draw is reported as that, and any other is not") {
    Desk desk;
    desk.home().write("config/battleship/rules.json", R"({"own": {"fleet": [
        {"name": "Крейсер", "length": 3}, {"name": "驱逐舰", "length": 2}]}})");
    desk.home().write("config/battleship/messages.json", R"({"hit": ["Εύρηκα!", "Trúng đích!"]})");
    desk.launch("--mode pvc --rules own");
    CHECK(desk.reaches("Deployment"));
    CHECK(desk.close() == 0);
    CHECK(desk.output() ==
          "battleship: rules.json: no font here can draw the name of a ship in own, \"驱逐舰\", so "
          "the window shows boxes in its place\n");
}

TEST_CASE("a faulty config file is reported, and the window starts on the defaults") {
    Desk desk;
    desk.home().write("config/battleship/messages.json", R"({"hit": 3})");
    desk.launch("");
    CHECK(desk.reaches("needs mending"));
    desk.press("Return");
    CHECK(desk.reaches("Menu"));
    CHECK(desk.close() == 0);
    CHECK(mentions(desk.output(), "messages.json"));
}

TEST_CASE("each missing or damaged asset is named once, and the game plays on without it") {
    Desk desk;
    const std::filesystem::path game = desk.copyTheGame();
    std::vector<std::string> expected;
    for (const char* name : {"assets/sprites/frame/steel.png", "assets/sprites/emblems/app.png",
                             "assets/shaders/sea.frag", "assets/music/menu.ogg",
                             "assets/sounds/gun-1.ogg", "fonts/title.font"}) {
        std::filesystem::resize_file(game / name, std::filesystem::file_size(game / name) / 2);
        expected.push_back(fmt::format("{} is damaged.", name));
    }
    std::filesystem::remove(game / "assets/music/climax.ogg");
    expected.emplace_back("assets/music/climax.ogg is missing.");

    desk.launch("--mode cvc --speed instant");
    CHECK(desk.reaches("wins"));
    for (const std::string& words : expected) {
        CAPTURE(words);
        CHECK(eventually([&] { return mentions(desk.output(), words); }));
    }
    CHECK(desk.close() == 0);
    const std::string output = desk.output();
    CHECK(std::ranges::count(output, '\n') == std::ssize(expected));
}

TEST_CASE("a weather's ambience is read only when that weather is shown") {
    Desk desk;
    const std::filesystem::path ambience = desk.copyTheGame() / "assets/ambience";
    std::filesystem::remove(ambience / "dawn.ogg");
    std::filesystem::resize_file(ambience / "storm.ogg", 100'000);
    desk.home().write("config/battleship/settings.json", R"({"format": 1, "weather": "storm"})");
    desk.launch("--seed 1");
    desk.press("Return");
    CHECK(desk.reaches("Your turn"));
    CHECK(desk.close() == 0);
    const std::string output = desk.output();
    CHECK(mentions(output, "assets/ambience/storm.ogg is damaged."));
    CHECK(std::ranges::count(output, '\n') == 1);
}

TEST_CASE("with no assets or no fonts at all the program says so, and stops") {
    for (const char* folder : {"assets", "fonts"}) {
        Desk desk;
        const std::filesystem::path game = desk.copyTheGame();
        std::filesystem::remove_all(game / folder);
        const Ran ran =
            shell(fmt::format("XDG_CONFIG_HOME='{0}/home' XDG_DATA_HOME='{0}/home' "
                              "ALSOFT_DRIVERS=null '{0}/battleship' 2>&1",
                              game.string()));
        CHECK(ran.status == 1);
        CHECK(ran.says(folder));
        CHECK(ran.says("is missing. Reinstalling"));
    }
}

TEST_CASE("the window opens at the size that it was left at") {
    Desk desk;
    desk.launch("");
    desk.resize(1111, 777);
    REQUIRE(desk.close() == 0);
    desk.launch("");
    CHECK(desk.openingSize() == "1111x777");
    CHECK(desk.close() == 0);
}

TEST_CASE("with no display the program says so, and points to the terminal game") {
    const Ran ran = shell(fmt::format("env -u DISPLAY '{}' 2>&1", BATTLESHIP_PROGRAM));
    CHECK(ran.status == 1);
    CHECK(ran.says("no display"));
    CHECK(ran.says("battleship text"));
}

}  // namespace
}  // namespace battleship

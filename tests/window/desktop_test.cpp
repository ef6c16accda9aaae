#include <doctest/doctest.h>

#include "engine/io/stored/player_files.hpp"
#include "tests/support/desk.hpp"
#include "tests/support/own_display.hpp"
#include "tests/support/player.hpp"
#include "tests/support/player_data.hpp"

namespace battleship {
namespace {

Settings settingsOf(const Desk& desk) {
    return loadSettings(desk.folders()).value;
}

Record saveOf(const Desk& desk) {
    return recordsIn(desk.folders().saves()).at(0);
}

std::string blueShotsOf(const Desk& desk) {
    std::vector<Cell> cells;
    for (const Move& move : saveOf(desk).log) {
        if (move.side == Side::Blue) cells.push_back(move.answer.shots.front().cell);
    }
    return cellNames(cells);
}

/// A monitor of 1600x1000, and one of 1400x900 to its right.
struct TwoMonitors : OwnDisplay {
    TwoMonitors() : OwnDisplay(withOutputs) {
        REQUIRE(shell("xrandr --newmode large 100 1600 1700 1800 1900 1000 1010 1020 1030 && "
                      "xrandr --newmode small 100 1400 1700 1800 1900 900 1010 1020 1030 && "
                      "xrandr --addmode DUMMY0 large && xrandr --addmode DUMMY1 small && "
                      "xrandr --output DUMMY0 --mode large --output DUMMY1 --mode small --right-of "
                      "DUMMY0")
                    .status == 0);
    }
};

TEST_CASE("fullscreen stays on the window's own monitor, and leaves the pointer free") {
    TwoMonitors display;
    display.startWindowManager();
    Desk desk;
    desk.launch("");
    desk.moveWindow(1700, 100);
    desk.press("F11");
    CHECK(eventually([&] { return desk.size() == "1400x900"; }));
    CHECK(desk.left() == 1600);
    CHECK(shell("xdotool mousemove 100 100 getmouselocation").says("x:100 y:100"));
    desk.press("F11");
    CHECK(eventually([&] { return desk.size() == "960x600"; }));
    CHECK(desk.left() > 1600);
}

TEST_CASE(
    "fullscreen works with the first output off, is remembered, and gives way to --windowed") {
    TwoMonitors display;
    REQUIRE(shell("xrandr --output DUMMY0 --off --output DUMMY1 --pos 0x0").status == 0);
    display.startWindowManager();
    Desk desk;
    desk.launch("");
    CHECK(desk.openingSize() == "1280x720");
    desk.press("F11");
    CHECK(eventually([&] { return desk.size() == "1400x900"; }));
    REQUIRE(desk.close() == 0);

    desk.open("");
    CHECK(eventually([&] { return desk.size() == "1400x900"; }));
    REQUIRE(desk.close() == 0);
    desk.launch("--windowed");
    CHECK(desk.openingSize() == "960x600");
    REQUIRE(desk.close() == 0);
    CHECK(settingsOf(desk).fullscreen);
    CHECK(desk.output().empty());
}

TEST_CASE("fullscreen works with no window manager") {
    const OwnDisplay display;
    Desk desk;
    desk.launch("");
    for (const std::string size : {"1600x1000", "960x600"}) {
        desk.press("F11");
        CHECK(eventually([&] { return desk.size() == size; }));
    }
}

TEST_CASE("a display that lists no sizes gets a window of the default size") {
    const OwnDisplay display(std::string(OwnDisplay::plain) + " -extension RANDR");
    Desk desk;
    desk.launch("");
    CHECK(desk.openingSize() == "1280x720");
}

// Keys are pressed by X11's numbers for their places: 13 is 4, 27 R, 30 U, 39 S, 40 D and 58 M.
TEST_CASE("the keys work in their usual places under other layouts") {
    OwnDisplay display;
    display.startWindowManager();
    for (const std::string layout : {"ru", "ru,us", "gr", "cz", "fr"}) {
        CAPTURE(layout);
        REQUIRE(shell("setxkbmap " + layout).status == 0);
        Desk desk;
        desk.launch("--mode pvc --rules classic --speed instant");
        // Shuffle and undo, by U and then by Ctrl+Z, so that five ships are placed by name.
        const std::string z = layout == "cz" ? "29" : layout == "fr" ? "25" : "52";
        desk.press("39 30 39 ctrl+" + z);
        desk.press("40 10 Return 40 11 Return 40 12 Return 40 13 Return 40 15 27 Return Return");
        REQUIRE(desk.reaches("Your turn"));
        desk.press(layout == "fr" ? "40 13 Return 47" : "40 13 Return 58");
        REQUIRE(desk.close() == 0);
        CHECK(placementText(saveOf(desk).fleets.blue) ==
              "Carrier,D1,HR\nBattleship,D2,HR\nCruiser,D3,HR\nSubmarine,D4,HR\nDestroyer,D6,VD\n");
        CHECK(blueShotsOf(desk) == "D4");
        CHECK(settingsOf(desk).muted);
    }
}

TEST_CASE("dead keys put their accents on a formation's name, in the order typed") {
    OwnDisplay display;
    display.startWindowManager();
    REQUIRE(shell("setxkbmap cz").status == 0);
    Desk desk;
    desk.launch("--mode pvc --rules classic", "ALSOFT_DRIVERS=null LANG=C LC_CTYPE= LC_ALL=");
    Player guide({.mode = Mode::PlayerVsComputer});
    desk.press("39");
    desk.click(guide.control("save-formation").centre());
    REQUIRE(desk.reaches("Save formation"));
    // A caron and C, then A, T and a letter from the digit row, all within one frame.
    desk.press("--delay 1 shift+21 54 38 28 12");
    shell("sleep 0.3");
    desk.press("Return");
    CHECK(eventually(
        [&] { return std::filesystem::exists(desk.folders().formations() / "čatš.csv"); }));
}

TEST_CASE("a sideways scroll leaves a ship alone, and a long turn of the wheel turns her once") {
    Desk desk;
    desk.home().write(
        "fleet.csv",
        "Carrier,A3,HR\nBattleship,F8,HR\nCruiser,A10,HR\nDestroyer,H1,HR\nSubmarine,I3,HR\n");
    desk.launch("--mode pvc --fleet fleet.csv");
    const BoardLayout board({}, layout::Deployment(stage).board);
    desk.click(board.areaOf(cellAt("G8")).centre(), 6, 3);
    shell("sleep 1.5");
    desk.click(board.areaOf(cellAt("C3")).centre(), 5, 6);
    desk.press("Return");
    REQUIRE(desk.reaches("Your turn"));
    CHECK(placementText(saveOf(desk).fleets.blue).starts_with("Carrier,C1,VD\nBattleship,F8,HR\n"));
}

TEST_CASE("the click that brings the real window forward does not fire") {
    OwnDisplay display;
    display.startWindowManager();
    Desk desk;
    desk.launch("--speed instant");
    desk.press("Return");
    REQUIRE(desk.reaches("Your turn"));
    const BackgroundCommand other("exec xmessage -geometry +1200+800 other 2>/dev/null");
    shell("xdotool search --sync --onlyvisible --name xmessage windowactivate --sync sleep 1");

    const BoardLayout enemy({}, layout::Battle(stage, false).frame.boards().red);
    desk.click(enemy.areaOf(cellAt("B2")).centre());
    shell("sleep 1");
    desk.click(enemy.areaOf(cellAt("G7")).centre());
    REQUIRE(eventually([&] { return !blueShotsOf(desk).empty(); }));
    CHECK(blueShotsOf(desk) == "G7");
}

}  // namespace

}  // namespace battleship

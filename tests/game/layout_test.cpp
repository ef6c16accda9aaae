#include <cmath>
#include <filesystem>

#include <doctest/doctest.h>
#include <fmt/format.h>

#include "game/view/ocean/ship_art.hpp"
#include "tests/support/player.hpp"

namespace battleship {
namespace {

TEST_CASE("the window is resized, then each corner cell is clicked at its outermost pixel") {
    Random random(1);
    for (int trial = 0; trial < 300; ++trial) {
        const Viewport viewport(random.between(500, 3840), random.between(400, 2160));
        const Grid grid{random.between(minGridSide, maxGridSide),
                        random.between(minGridSide, maxGridSide)};
        const BoardLayout board(grid,
                                layout::Battle(viewport.bounds(), false).theatre.boards().red);
        const Rect drawn = viewport.snapped(board.water());
        const Vec2 first = viewport.toPixels(drawn.at(0, 0));
        const Vec2 last = viewport.toPixels(drawn.at(1, 1)) - Vec2{1, 1};
        const auto cellUnder = [&](float x, float y) {
            return board.cellAt(viewport.centreOfPixel(static_cast<int>(std::lround(x)),
                                                       static_cast<int>(std::lround(y))));
        };
        CHECK(cellUnder(first.x, first.y) == Cell{0, 0});
        CHECK(cellUnder(last.x, first.y) == Cell{grid.width - 1, 0});
        CHECK(cellUnder(first.x, last.y) == Cell{0, grid.height - 1});
        CHECK(cellUnder(last.x, last.y) == Cell{grid.width - 1, grid.height - 1});
        CHECK_FALSE(cellUnder(first.x - 2, first.y));
        CHECK_FALSE(cellUnder(last.x, last.y + 2));
    }
}

TEST_CASE("the window is at its smallest, or taller than wide") {
    for (const Viewport viewport : {Viewport(960, 600), Viewport(700, 1200), Viewport(3440, 900)}) {
        Player player({}, {.speed = instantSpeed});
        player.resize(viewport);
        const auto checkAllInView = [&] {
            for (const auto& word : player.look().words) {
                CAPTURE(word.name);
                CHECK((viewport.bounds().contains(word.area.at(0, 0)) &&
                       viewport.bounds().contains(word.area.at(1, 1))));
            }
        };
        for (const std::string button : {"pvc", "start", "shuffle", "confirm", "pause", "resume"}) {
            checkAllInView();
            player.click(button);
        }
        player.fightToTheEnd();
        checkAllInView();
    }
}

TEST_CASE("the longest names and remarks, in other alphabets, are shown whole") {
    const ScratchFolder folder;
    folder.write("rules.json", R"({"long": {"name": "Сражение в Жёлтом море Ж", "first": "blue",
        "description": "Ναυμαχία της Σαλαμίνας: ένας μεγάλος στόλος σε πολύ στενά νερά, ΩΩΩΩΩΩ",
        "fleet": [{"name": "Croiseur léger Émile", "length": 2}]}})");
    const std::string remark = "Αστοχήσαμε, κυβερνήτη! Διορθώνουμε τη σκόπευση αμέσως τώρα!!";
    folder.write("messages.json", fmt::format(R"({{"hit": ["{0}"], "miss": ["{0}"]}})", remark));
    const auto [config, faults] = loadConfig(shippedFolders(folder.path()));
    REQUIRE(faults.empty());

    Player player({.seed = 1}, {.rules = "long"}, config);
    player.click("pvc");
    CHECK(player.sees("СРАЖЕНИЕ В ЖЁЛТОМ МОРЕ Ж"));
    CHECK(player.sees(config.ruleSets.back()->description));
    player.click("start");
    CHECK(player.sees("Croiseur léger Émile"));
    player.deployAtRandom();
    player.tap(player.target("A1"));
    player.settle();
    CHECK(player.sees(remark));
}

TEST_CASE("a ship of any name and length has every sprite, and a known class keeps its own") {
    const std::filesystem::path ships = shippedFolders().assets / "sprites" / "ships";
    for (const std::string name :
         {"Carrier", "Battleship", "Cruiser", "Destroyer", "Submarine", "Patrol Boat", "Ark"}) {
        for (int length = 1; length <= maxGridSide; ++length) {
            const std::string hull = drawingOf({name, length});
            for (const std::string side : {"blue/", "red/"}) {
                for (const std::string ending : {".png", "-wreck.png", "-foam.png"})
                    CHECK(std::filesystem::exists((ships / side / hull).concat(ending)));
            }
            CHECK(std::filesystem::exists(ships / "outline" / (hull + ".png")));
        }
    }
    CHECK(drawingOf({"Submarine", 2}) == "submarine-2");
    CHECK(drawingOf({"Aircraft Carrier", 5}) == "carrier-5");
    CHECK(drawingOf({"Ark", 4}) == "battleship-4");
}

}  // namespace
}  // namespace battleship

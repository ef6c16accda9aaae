#include "game/view/ocean/ship_art.hpp"

#include <filesystem>

#include <doctest/doctest.h>

#include "tests/support/shipped.hpp"

namespace battleship {
namespace {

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

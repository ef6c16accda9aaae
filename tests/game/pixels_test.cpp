#include "game/media/pixels.hpp"

#include <doctest/doctest.h>

namespace battleship {
namespace {

TEST_CASE("a mipmap is the mean of all that it covers, and clear pixels lend it no colour") {
    Pixels row{5, 1, {200, 0, 0, 255, 0, 255, 0, 0, 0, 0, 0, 255, 0, 0, 0, 255, 0, 0, 90, 255}};
    row.premultiply();
    const Pixels half = row.halved();
    CHECK(half.width == 2);
    CHECK(half.height == 1);
    CHECK(half.rgba == std::vector<std::uint8_t>{100, 0, 0, 128, 0, 0, 30, 255});

    const Pixels column{1, 2, {10, 20, 30, 40, 30, 40, 50, 60}};
    CHECK(column.halved().rgba == std::vector<std::uint8_t>{20, 30, 40, 50});
}

}  // namespace
}  // namespace battleship

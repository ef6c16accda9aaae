#include "game/terminal/text_table.hpp"

#include <doctest/doctest.h>

namespace battleship {
namespace {

TEST_CASE("a table's columns are as wide as their widest cell, in any alphabet") {
    CHECK(textTable("><<", {{"Shot", "Флоты", "Result"}, {"9", "about 709.3", "Hit"}}) ==
          "Shot  Флоты        Result\n"
          "   9  about 709.3  Hit\n");
}

}  // namespace
}  // namespace battleship

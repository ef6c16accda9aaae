#include "engine/rules/notation.hpp"

#include <doctest/doctest.h>

#include "engine/rules/cell_set.hpp"

namespace battleship {
namespace {

TEST_CASE("A cell may be spelt in any of the usual ways") {
    for (const char* text :
         {"B6", "b6", "2 6", "2,6", "(2, 6)", " B 6\r", "B-6", "b - 6", "B -6", "2-6"}) {
        CAPTURE(text);
        CHECK(parseCell(text) == Cell{1, 5});
    }
    for (const char* text : {"", "B", "26", "6B", "BB6", "B6x", "2 6 1", "2.5 6"}) {
        CHECK_FALSE_MESSAGE(parseCell(text), text);
    }
    for (const char* text : {"0 1", "-1 1", "1 -1", "Z1", "A99999999999999999999"}) {
        CHECK_FALSE_MESSAGE(Grid{}.contains(parseCell(text).value()), text);
    }
}

TEST_CASE("Every cell's name reads back as that cell") {
    CHECK(cellName({1, 5}) == "B6");
    CHECK(cellName({1, 5}, Notation::Numbers) == "2 6");
    for (const Cell cell : CellSet::wholeOf(largestGrid).cells()) {
        CHECK(parseCell(cellName(cell)) == cell);
        CHECK(parseCell(cellName(cell, Notation::Numbers)) == cell);
    }
}

}  // namespace
}  // namespace battleship

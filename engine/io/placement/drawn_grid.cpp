#include "engine/io/placement/drawn_grid.hpp"

#include <algorithm>
#include <map>

#include "engine/rules/cell.hpp"
#include "engine/text/unicode.hpp"

namespace battleship {
namespace {

/// Whatever stands for water, or rules off the cells, is most of what there is.
bool looksLikeGridRow(std::string_view line) {
    std::map<char32_t, int> counts;
    int marks = 0;
    int commonest = 0;
    for (const char32_t character : decodeUtf8(line)) {
        if (character == U' ') continue;
        ++marks;
        commonest = std::max(commonest, ++counts[character]);
    }
    return commonest >= 4 && commonest * 3 >= marks;
}

}  // namespace

bool looksLikeDrawnGrid(std::string_view text) {
    const std::vector<std::string> lines = wordsOf(text, "\n");
    return std::ranges::count_if(lines, looksLikeGridRow) >= minGridSide - 1;
}

}  // namespace battleship

#include "game/terminal/text_table.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/text/unicode.hpp"

namespace battleship {

std::string textTable(std::string_view alignments, const std::vector<TableRow>& rows) {
    std::vector<std::size_t> widths(alignments.size());
    for (const TableRow& row : rows) {
        for (std::size_t column = 0; column < widths.size(); ++column)
            widths[column] = std::max(widths[column], decodeUtf8(row[column]).size());
    }
    std::string text;
    for (const TableRow& row : rows) {
        std::string line;
        for (std::size_t column = 0; column < widths.size(); ++column) {
            line += alignments[column] == '<'
                        ? fmt::format("{:<{}}  ", row[column], widths[column])
                        : fmt::format("{:>{}}  ", row[column], widths[column]);
        }
        text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
    }
    return text;
}

}  // namespace battleship

#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace battleship {

struct CsvRow {
    /// The line on which it starts, counting from 1.
    int line = 0;
    /// Without the quotes and spaces around them. An empty one keeps its place.
    std::vector<std::string> fields;

    std::vector<std::string> filledFields() const;
};

using CsvTable = std::vector<CsvRow>;

/// The one that a `sep=` line names, if any, then those in common use.
std::string possibleSeparators(std::string_view text);

/// The rows that are not empty. It never fails: a quote that is left open is only dropped.
CsvTable splitCsv(std::string_view text, char separator);

}  // namespace battleship

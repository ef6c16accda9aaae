#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/io/placement/csv_table.hpp"
#include "engine/io/placement/placement_words.hpp"

namespace battleship {

struct ShipTable {
    /// A row above the ships, which may only be a title.
    std::vector<std::string> header;
    CsvTable rows;
};

/// Works out the separator, and leaves out titles, headers and notes.
ShipTable findShipTable(std::string_view text, const ShipNames& names);

}  // namespace battleship

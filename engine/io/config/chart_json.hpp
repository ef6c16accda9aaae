#pragma once

#include <string_view>

#include "engine/io/json/object_reader.hpp"
#include "engine/rules/cell_set.hpp"
#include "engine/rules/rules.hpp"

namespace battleship {

/// From a list such as `["C3", "C4"]`.
void readLand(ObjectReader& entry, std::string_view key, Grid grid, CellSet& land);
Json landJson(const CellSet& land);

/// A rule set's `islands` or `land`, for both sides. Its grid must have been read.
void readCharts(ObjectReader& entry, Rules& rules);
/// The `land` in one side's own object.
void readOwnChart(ObjectReader& own, Grid grid, Chart& chart);

/// Adds those keys to a rule set's entry. Islands drawn for one match are no part of it.
void writeCharts(Json& entry, const Rules& rules);

}  // namespace battleship

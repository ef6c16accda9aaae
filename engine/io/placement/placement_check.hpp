#pragma once

#include <vector>

#include "engine/io/files/file_faults.hpp"
#include "engine/io/placement/placement_entries.hpp"
#include "engine/rules/rules.hpp"

namespace battleship {

/// Adds every fault, in the order of the lines. If it adds none, the fleet is whole and legal.
Fleet checkPlacementEntries(const std::vector<PlacementEntry>& entries, const ShipNames& names,
                            const Rules& rules, Side side,
                            const std::vector<SharedRules>& otherRuleSets, FileFaults& faults);

}  // namespace battleship

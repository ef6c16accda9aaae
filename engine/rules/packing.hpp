#pragma once

#include <optional>
#include <vector>

#include "engine/rules/rules.hpp"

namespace battleship {

/// Finds room for `ships`, in their order, around those already `placed`. The search is exhaustive
/// up to a fixed amount of work, after which it gives up.
std::optional<Fleet> packShips(const Rules& rules, Side side, const std::vector<ShipClass>& ships,
                               const Fleet& placed);

}  // namespace battleship

#pragma once

#include <optional>
#include <vector>

#include "engine/rules/shot.hpp"
#include "engine/rules/side.hpp"

namespace battleship {

/// What came of one order to fire. It holds only what both sides may know.
struct TurnReport {
    Side shooter = Side::Blue;
    std::vector<Cell> aimed;
    /// In the order aimed. A salvo stops at the shot that sinks the last ship.
    std::vector<Shot> shots;
    /// Who fires next, or nobody if the shooter has won.
    std::optional<Side> next;

    bool operator==(const TurnReport&) const = default;
};

}  // namespace battleship

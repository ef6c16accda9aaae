#pragma once

#include <variant>

#include "engine/rules/cell.hpp"
#include "engine/rules/shot.hpp"

namespace battleship {

/// One shot, or a salvo.
struct Fire {
    std::vector<Cell> cells;

    bool operator==(const Fire&) const = default;
};

/// The one order that may be given out of turn.
struct Surrender {
    bool operator==(const Surrender&) const = default;
};

/// What a side does in battle. `Referee` rules on each kind, and `answerTo` says what it finds.
using Order = std::variant<Fire, Surrender>;

/// What the defender reports. It holds only what both sides may know.
struct Answer {
    /// In the order aimed. A salvo stops at the shot that sinks the last ship.
    std::vector<Shot> shots;

    bool operator==(const Answer&) const = default;
};

}  // namespace battleship

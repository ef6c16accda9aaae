#pragma once

#include <algorithm>
#include <optional>
#include <variant>

#include "engine/rules/cell.hpp"
#include "engine/rules/scan.hpp"
#include "engine/rules/shot.hpp"
#include "engine/rules/weapon.hpp"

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

/// What a side does in battle. `Referee` rules on each kind, and `attackOf` says what it asks of
/// the defender.
using Order = std::variant<Fire, Surrender, WeaponUse>;

/// What the defender reports. It holds only what both sides may know.
struct Answer {
    /// In the order aimed. They stop at the shot that sinks the last ship.
    std::vector<Shot> shots{};
    /// Set for a scan, which has no shots.
    std::optional<Echo> echo{};

    int hits() const { return static_cast<int>(std::ranges::count_if(shots, &Shot::struck)); }
    /// A miss where there are no shots.
    Outcome bestOutcome() const {
        return shots.empty() ? Outcome::Miss : std::ranges::max(shots, {}, &Shot::outcome).outcome;
    }

    bool operator==(const Answer&) const = default;
};

}  // namespace battleship

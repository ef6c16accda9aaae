#pragma once

#include <optional>

#include "engine/rules/ship.hpp"

namespace battleship {

enum class Outcome { Miss, Hit, Sunk };

/// A shot with the defender's answer. It holds only what both sides may know.
struct Shot {
    Cell cell;
    Outcome outcome = Outcome::Miss;
    /// Set by a sinking, and never by a mere hit.
    std::optional<ShipClass> sunk{};
    /// Set by a sinking where the rules show wrecks.
    std::optional<Berth> wreck{};

    bool operator==(const Shot&) const = default;
    bool struck() const { return outcome != Outcome::Miss; }
};

}  // namespace battleship

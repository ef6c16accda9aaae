#pragma once

#include <optional>
#include <span>

#include "engine/rules/allowance.hpp"
#include "engine/rules/cell.hpp"
#include "engine/rules/observation.hpp"
#include "engine/rules/weapon.hpp"

namespace battleship {

struct Hint {
    /// The likeliest.
    Cell cell;
    /// One that is better still, with its aim.
    std::optional<WeaponUse> weapon{};

    bool operator==(const Hint&) const = default;
};

/// Passes over the cells already `aimed` at. With a weapon `inHand`, it aims that one.
Hint hintFor(const Observation& seen, const Allowance& allowance, std::span<const Cell> aimed,
             const Weapon* inHand = nullptr);

}  // namespace battleship

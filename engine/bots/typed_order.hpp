#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/rules/rules.hpp"
#include "engine/rules/weapon.hpp"
#include "engine/text/phrase.hpp"

namespace battleship {

// Weapon orders as they are typed, at a prompt and in the bot protocol.

/// One of that side's, by its id or name in any spelling. Null if there is none.
const Weapon* weaponNamed(std::string_view name, const Rules& rules, Side side);

/// Reads `broadside E5`, `straddle E5 down` or `torpedo A5 right`, and leaves the referee to say
/// whether it is allowed. Nothing if the text is not meant as a weapon's order.
std::optional<Fallible<WeaponUse>> readTypedOrder(std::string_view text, const Rules& rules,
                                                  Side side);

std::string typedOrder(const Weapon& weapon, const WeaponUse& use);

/// For help and for messages.
WeaponUse exampleUse(const Weapon& weapon, Direction direction = Direction::Right);

}  // namespace battleship

#pragma once

#include <string>

#include "engine/match/order.hpp"
#include "engine/rules/notation.hpp"
#include "engine/rules/rules.hpp"
#include "engine/rules/weapon.hpp"

namespace battleship {

/// What it does, in a sentence or two.
std::string effectOf(const Weapon& weapon);

/// What it takes the place of, and when it is lost.
std::string termsOf(const Weapon& weapon, const Rules& rules, Side side);
/// How supply is gained and how much can be held.
std::string supplyRulesOf(const SupplyRules& supply);

/// "Broadside at E5", "Torpedo from A5, running right".
std::string weaponOrder(const Weapon& weapon, const WeaponUse& use, Notation notation);

}  // namespace battleship

#pragma once

#include <optional>

#include "engine/ai/weapons/appraisal.hpp"
#include "engine/rules/allowance.hpp"
#include "engine/rules/rules.hpp"
#include "engine/rules/weapon.hpp"

namespace battleship {

/// Weighs spending against saving. Supply is priced at what the best buy within reach would make
/// of it, times `patience`, and a weapon is used only if it beats a plain order by its price.
/// With no patience at all, one is used whenever one can be.
std::optional<WeaponUse> spendByTheOdds(const WeaponOutlook& outlook, const Rules& rules,
                                        const Allowance& allowance, double patience);

}  // namespace battleship

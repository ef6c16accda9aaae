#include "engine/ai/weapons/spending.hpp"

#include <algorithm>
#include <vector>

namespace battleship {
namespace {

/// A weapon that is saved for may be lost first, so one that is nearly as good will do now.
constexpr double nearlyAsGood = 0.92;
/// A turn's work in plain shots, given weapons, and the hits that a side takes in one.
constexpr double shotsPerTurn = 1.7;
constexpr double hitsTakenPerTurn = 0.6;
constexpr double leastGain = 0.05;

struct Offer {
    WeaponUse use;
    int cost;
    /// In shots, over the plain order that it takes the place of.
    double gain;
};

double gainOf(const Prospect& prospect, const Weapon& weapon, const Rules& rules, int shots) {
    if (weapon.kind == Weapon::Kind::Scan) return prospect.worth;
    // Where a hit earns another shot, only a miss costs anything.
    if (rules.turn == TurnRule::AgainAfterHit)
        return prospect.worth - prospect.hits - (1 - prospect.chanceOfFinding);
    return prospect.worth - shots;
}

}  // namespace

std::optional<WeaponUse> spendByTheOdds(const WeaponOutlook& outlook, const Rules& rules,
                                        const Allowance& allowance, double patience) {
    const double income = rules.supply.perTurn + hitsTakenPerTurn * rules.supply.perHitTaken;
    const double turnsLeft = outlook.shotsLeft / (shotsPerTurn * allowance.shots);
    const double withinReach = allowance.supply + income * std::max(0.0, turnsLeft - 1);
    std::vector<Offer> offers;
    double price = 0;
    for (const Weapon* weapon : allowance.weapons) {
        if (weapon->cost > (patience > 0 ? withinReach : allowance.supply)) continue;
        const auto prospect = outlook.bestAimOf(*weapon);
        if (!prospect) continue;
        const double gain = gainOf(*prospect, *weapon, rules, allowance.shots);
        if (weapon->cost > 0)
            price = std::max(price, patience * nearlyAsGood * gain / weapon->cost);
        if (allowance.affords(*weapon)) offers.push_back({prospect->use, weapon->cost, gain});
    }
    // What would spill from a full store costs nothing to spend.
    const double spilling = std::max(0.0, allowance.supply + income - rules.supply.most);
    const auto profitOf = [&](const Offer& offer) {
        return offer.gain - price * std::max(0.0, offer.cost - spilling);
    };
    const auto best = std::ranges::max_element(offers, {}, profitOf);
    if (best == offers.end() || (patience > 0 && profitOf(*best) < leastGain)) return std::nullopt;
    return best->use;
}

}  // namespace battleship

#include "engine/ai/hint.hpp"

#include "engine/ai/odds/odds.hpp"
#include "engine/ai/weapons/appraisal.hpp"
#include "engine/ai/weapons/spending.hpp"

namespace battleship {

Hint hintFor(const Observation& seen, const Allowance& allowance, std::span<const Cell> aimed,
             const Weapon* inHand) {
    Hint hint{oddsOf(seen).likeliestOf(seen.open() - CellSet::of(aimed))};
    const auto appraisal = allowance.weapons.empty() ? std::nullopt : Appraisal::of(seen);
    if (!appraisal) return hint;
    if (inHand == nullptr) {
        hint.weapon = spendByTheOdds(appraisal->outlook(), seen.rules(), allowance, 1);
    } else if (const auto best = appraisal->bestAimOf(*inHand)) {
        hint.weapon = best->use;
    }
    return hint;
}

}  // namespace battleship

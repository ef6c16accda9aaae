#pragma once

#include <optional>

#include "engine/ai/leads.hpp"
#include "engine/ai/weapons/rules_of_thumb.hpp"
#include "engine/rules/observation.hpp"
#include "engine/rules/random.hpp"

namespace battleship {

/// Plays the RowSweep strategy for one turn.
class RowSweeper {
public:
    explicit RowSweeper(const Observation& seen) : seen_(seen), leads_(seen) {}

    /// Nothing when no hit is left to follow.
    std::optional<Cell> nextInRow(const CellSet& available) const {
        constexpr Cell right{1, 0};
        constexpr Cell left{-1, 0};
        for (const Cell lead : leads_.newestFirst()) {
            for (const Cell step : {right, left}) {
                const Cell next = leads_.pastRun(lead, step);
                if (available.contains(next)) return next;
            }
        }
        return std::nullopt;
    }

    Cell choose(const CellSet& available, Random& random) const {
        if (const auto next = nextInRow(available)) return *next;
        const CellSet inContact = available & seen_.contactCells();
        return random.pick((inContact.empty() ? available : inContact).cells());
    }

    std::optional<WeaponUse> chooseWeapon(const AimTable& aims, const Allowance& allowance,
                                          Random& random) const {
        if (nextInRow(seen_.open()) || !seen_.contacts().empty()) return std::nullopt;
        return spendOnSearching(seen_, aims, allowance, WeaponChoice::Dearest, seen_.open(),
                                random);
    }

private:
    const Observation& seen_;
    Leads leads_;
};

}  // namespace battleship

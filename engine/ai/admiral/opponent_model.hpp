#pragma once

#include <vector>

#include "engine/ai/admiral/hiding_style.hpp"
#include "engine/ai/habits.hpp"

namespace battleship {

/// One guess at how the opponent has placed this game's fleet.
struct Theory {
    HidingStyle style;
    bool apart = false;
    /// A fleet's chance, before any shot, is this times the product of its berths' weights.
    double scale = 0;

    /// With the weights of these known berths already in it.
    double scaleGiven(const Fleet& wrecks) const {
        double product = scale;
        for (const Ship& wreck : wrecks) product *= style.weightOf(wreck.berth);
        return product;
    }
};

/// The theories worth keeping, the likeliest first, each weighed by how well it foretold the
/// fleets that the opponent has revealed. It always holds one that allows every legal fleet.
struct OpponentModel {
    static OpponentModel of(const SharedRules& rules, Side hider, OpponentKind kind,
                            const Habits& habits);
    /// Takes every legal fleet to be as likely as any other.
    static OpponentModel uniform(const Rules& rules, Side hider);

    std::vector<Theory> theories;
    OpponentKind kind = OpponentKind::Computer;
};

}  // namespace battleship

#pragma once

#include <array>

#include "engine/ai/admiral/traits.hpp"
#include "engine/ai/habits.hpp"

namespace battleship {

/// How far a hunt has got. Each runs from about -1 at the start to 1 at the end.
struct Stage {
    Stage(const Observation& seen, int shotsInTurn);

    /// By the ships sunk.
    double sunk;
    /// By the size of the salvo, or else by the water searched.
    double pace;
};

/// What each trait of a cell is worth, in the units of a chance of hitting.
struct Doctrine {
    struct Worth {
        double always = 0;
        double bySunk = 0;
        double byPace = 0;
    };

    static const Doctrine& forRules(const Rules& rules, Side target,
                                    OpponentKind kind = OpponentKind::Computer);

    std::array<double, traitCount> worthsAt(const Stage& stage) const;

    /// A ship that is sure to have been hit is sunk before any other is looked for.
    bool finishesWounded = true;
    std::array<Worth, traitCount> worths{};
};

}  // namespace battleship

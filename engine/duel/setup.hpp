#pragma once

#include <optional>

#include "engine/ai/level.hpp"
#include "engine/rules/random.hpp"
#include "engine/rules/rules.hpp"

namespace battleship {

/// Who plays a side: the computer at some level, or else a person.
struct Seat {
    std::optional<Level> computer;

    bool isPerson() const { return !computer; }
};

enum class Mode { PlayerVsComputer, PlayerVsPlayer, ComputerVsComputer };

/// Everything that is settled before a match begins.
struct Setup {
    SharedRules rules;
    PerSide<Seat> seats;
    Seed seed = 0;

    Mode mode() const;
    /// The same seats and rules, with the next seed.
    Setup rematch() const;
};

/// Gives each level to its side if the mode has the computer play there.
PerSide<Seat> seatsFor(Mode mode, const PerSide<Level>& levels);

}  // namespace battleship

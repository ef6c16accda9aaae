#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "engine/ai/habits.hpp"
#include "engine/ai/level.hpp"
#include "engine/rules/random.hpp"
#include "engine/rules/rules.hpp"

namespace battleship {

/// Who plays a side: the computer at some level, or else a person.
struct Seat {
    std::optional<Level> computer;
    /// What the computer in this seat remembers of its opponent as the match begins.
    Habits habits{};
    /// The arena's say in what the computer expects and where its ships lie, which it otherwise
    /// settles for itself.
    std::optional<OpponentKind> expects{};
    std::optional<Fleet> fleet{};

    bool isPerson() const { return !computer; }
};

enum class Mode { PlayerVsComputer, PlayerVsPlayer, ComputerVsComputer };

inline constexpr std::array allModes{Mode::PlayerVsComputer, Mode::PlayerVsPlayer,
                                     Mode::ComputerVsComputer};

/// `pvc`, `pvp` or `cvc`.
std::string_view modeId(Mode mode);
std::optional<Mode> modeWithId(std::string_view id);

/// Everything that is settled before a match begins.
struct Setup {
    SharedRules rules;
    PerSide<Seat> seats;
    Seed seed = 0;
    /// Overrules the rule set on who fires first.
    std::optional<Side> first{};
    /// The player gave the seed, or the one that it came from, and so may know the other fleet.
    bool seedChosen = false;

    Mode mode() const;
    /// The same seats and rules, with the next seed.
    Setup rematch() const;
};

/// Gives each level to its side if the mode has the computer play there.
PerSide<Seat> seatsFor(Mode mode, const PerSide<Level>& levels);

}  // namespace battleship

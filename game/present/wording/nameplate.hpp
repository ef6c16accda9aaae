#pragma once

#include <span>
#include <string>

#include "engine/rules/notation.hpp"
#include "engine/session/setup.hpp"
#include "game/present/playback/shown_battle.hpp"

namespace battleship {

/// How a side is known on the screen.
struct Nameplate {
    Nameplate(std::span<const Level> levels, const Setup& setup, Side side);

    /// Whether it is the only person here, who is spoken to as "you".
    bool isYou = false;
    bool isRemote = false;
    /// "Mako", "Player 2", or the name of a level that has no commander.
    std::string name;
    /// "Mako · Expert", "You".
    std::string billing;
    /// Who signs its radio messages.
    std::string signature;
    /// A sprite: the commander's badge, or else the navy's crest.
    std::string emblem;
};

PerSide<Nameplate> nameplatesOf(std::span<const Level> levels, const Setup& setup);

/// "Mako fires at B2. Cruiser sunk."
std::string logLine(const LogEntry& entry, const Nameplate& shooter, const Rules& rules,
                    Notation notation);

}  // namespace battleship

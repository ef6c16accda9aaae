#pragma once

#include <string>

#include "engine/rules/rules.hpp"
#include "game/media/canvas.hpp"

namespace battleship {

/// The table at which a host and a guest meet: both commissions, the rules, and the latest signal.
struct Lobby {
    enum class Signal { Calling, Answered, Troubled, Failed };

    /// Empty for a seat that nobody has yet.
    PerSide<std::string> names{};
    Side own = Side::Blue;
    /// Null until a guest has been told them.
    SharedRules rules{};
    Signal signal = Signal::Calling;
    std::string headline{};
    std::string news{};
    std::string invitation{};

    void draw(Canvas& canvas, const Rect& table, float time) const;
    /// On the signal's form, for a host's answer to it.
    static Rect keysIn(const Rect& table);
};

}  // namespace battleship

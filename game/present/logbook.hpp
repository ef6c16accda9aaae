#pragma once

#include <functional>
#include <optional>
#include <string>

#include "engine/duel/duel.hpp"
#include "engine/io/folders.hpp"

namespace battleship {

/// Says what went wrong, without stopping the game.
using Warn = std::function<void(const std::string&)>;

/// What the game keeps about the player from one match to the next. Every file is read afresh
/// when it is needed, since another copy of the game may have changed it.
class Logbook {
public:
    Logbook(Folders folders, Warn warn);

    /// Starts a match, handing a learning computer what it knows of its opponent.
    Duel begin(Setup setup);
    /// Call after every move.
    void keep(const Duel& duel);

    Habits habits();
    void forgetHabits();

private:
    void report(const std::optional<std::string>& problem);

    Folders folders_;
    Warn warn_;
};

}  // namespace battleship

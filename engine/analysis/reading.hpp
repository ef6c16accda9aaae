#pragma once

#include <cstddef>
#include <optional>

#include "engine/session/record.hpp"

namespace battleship {

/// What the odds say of a move that hit.
struct Reading {
    /// After it.
    double blueChance = 0.5;
    /// Of the least likely cell that it hit, beforehand.
    double longestShot = 1;
    /// Nearly every fleet that is still possible has a ship that it left one hit from sinking.
    bool nearSinking = false;
    /// Her class, where they agree on that too.
    std::optional<ShipClass> quarry{};
};

/// It takes as long as a forecast, and like one it uses nothing that the shooters do not know.
Reading readingOf(const Record& record, std::size_t turn);

}  // namespace battleship

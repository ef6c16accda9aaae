#pragma once

#include <string>

#include <fmt/format.h>

#include "engine/rules/side.hpp"

namespace battleship {

/// A run of matches between the same two computers.
struct Series {
    static constexpr int endless = 0;

    int bestOf = 1;
    PerSide<int> wins{};
    bool keepsReplays = false;

    bool decided() const {
        return bestOf != endless && (2 * wins.blue > bestOf || 2 * wins.red > bestOf);
    }
    std::string name() const {
        return bestOf == endless ? "Endless series" : fmt::format("Best of {}", bestOf);
    }
    std::string score() const { return fmt::format("Blue {} : {} Red", wins.blue, wins.red); }
};

}  // namespace battleship

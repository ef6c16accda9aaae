#pragma once

#include <string>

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
    Series afterWinFor(Side side) const {
        Series series = *this;
        ++series.wins[side];
        return series;
    }
};

}  // namespace battleship

#pragma once

#include <optional>
#include <vector>

#include "engine/session/record.hpp"

namespace battleship {

/// A run of matches between the same two computers.
struct Series {
    static constexpr int endless = 0;

    int bestOf = 1;
    PerSide<int> wins{};
    bool keepsReplays = false;
    /// The finished ones, unless there is no end to them.
    std::vector<Record> games{};

    std::optional<Side> winner() const {
        for (const Side side : bothSides) {
            if (bestOf != endless && 2 * wins[side] > bestOf) return side;
        }
        return std::nullopt;
    }

    void add(const Record& finished) {
        ++wins[finished.winner().value()];
        if (bestOf != endless) games.push_back(finished);
    }
};

}  // namespace battleship

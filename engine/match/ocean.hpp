#pragma once

#include "engine/rules/rules.hpp"
#include "engine/rules/shot.hpp"

namespace battleship {

/// The defender's part: a fleet and its damage. It answers shots and knows nothing of turns.
class Ocean {
public:
    explicit Ocean(Fleet fleet);

    /// Only a ship afloat can be struck: a shot on a wreck is a miss.
    Shot answer(const Rules& rules, Cell cell);

    const Fleet& fleet() const { return fleet_; }
    bool operator==(const Ocean&) const = default;

private:
    Fleet fleet_;
    CellSet intact_;
};

}  // namespace battleship

#pragma once

#include <vector>

#include "engine/rules/berth_set.hpp"
#include "engine/rules/observation.hpp"

namespace battleship {

/// A ship that has been named as sunk, with every berth on which it may have lain.
struct Sinking {
    ShipClass ship;
    std::vector<Berth> berths;
    /// The place of the shot that sank her.
    std::size_t shot = 0;

    bool located() const { return berths.size() == 1; }
};

/// The sinkings so far, in order. A berth is dropped only once the answers prove it impossible.
std::vector<Sinking> deduceSinkings(const Observation& seen);

/// The wrecks that the rules have shown or that the shooter's own shots have proved.
Fleet knownWrecks(const Observation& seen);

/// The berths on which a ship still afloat may lie, judged by its own cells and surround alone.
BerthSet berthsAfloat(const Observation& seen, int length);

/// False once the answers are proved to agree with no legal fleet.
bool couldBeTrue(const Observation& seen);

}  // namespace battleship

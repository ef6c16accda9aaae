#pragma once

#include <span>
#include <vector>

#include "engine/rules/rules.hpp"
#include "engine/rules/ship.hpp"

namespace battleship {

/// A way to mirror or turn a grid onto itself.
struct Symmetry {
    bool flipsX = false;
    bool flipsY = false;
    bool transposes = false;

    Berth applied(Berth berth, Grid grid) const {
        const Cell last = berth.last();
        if (flipsX) berth.origin.x = grid.width - 1 - last.x;
        if (flipsY) berth.origin.y = grid.height - 1 - last.y;
        if (!transposes) return berth;
        return {{berth.origin.y, berth.origin.x},
                berth.length == 1 ? berth.axis : turned(berth.axis),
                berth.length};
    }
};

/// Those that turn this set of berths into itself. The first changes nothing.
std::vector<Symmetry> symmetriesOf(Grid grid, std::span<const Berth> berths);
/// Those that leave a side's legal berths as they are.
std::vector<Symmetry> symmetriesOf(const Rules& rules, Side side);

}  // namespace battleship

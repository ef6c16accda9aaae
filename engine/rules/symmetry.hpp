#pragma once

#include <vector>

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

/// Eight for a square and four for any other grid. The first changes nothing.
inline std::vector<Symmetry> symmetriesOf(Grid grid) {
    std::vector<Symmetry> symmetries(grid.width == grid.height ? 8 : 4);
    for (std::size_t bits = 0; bits < symmetries.size(); ++bits)
        symmetries[bits] = {(bits & 1U) != 0, (bits & 2U) != 0, (bits & 4U) != 0};
    return symmetries;
}

}  // namespace battleship

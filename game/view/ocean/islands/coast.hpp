#pragma once

#include <vector>

#include "engine/rules/cell_set.hpp"
#include "engine/rules/random.hpp"
#include "game/media/geometry.hpp"

namespace battleship {

/// A line across the shore, from the sea to the jungle. Places are measured in cells.
struct Transect {
    /// How far across the shore's picture the water meets the sand.
    static constexpr float water = 0.52F;

    /// The land that it leads to.
    Cell cell;
    Vec2 waterline;
    /// A unit vector.
    Vec2 seaward;
    /// The width that the shore's picture takes here.
    float width = 0;
    /// How far across the picture the sand ends.
    float sand = 0;
    /// How far the waves here are ahead of the rest, in waves.
    float swell = 0;
    /// The panel of the picture that runs on from here.
    int panel = 0;

    /// The place that is this far across the picture, where 0 is deep water.
    Vec2 at(float across) const { return waterline + seaward * ((water - across) * width); }
    Vec2 treeline() const { return at(sand); }
    float beachWidth() const { return (sand - water) * width; }
};

/// A closed loop round an island or a lagoon, with the land on its right.
using Coast = std::vector<Transect>;

/// Each side of a cell that meets the water has this many transects, and one panel.
inline constexpr int transectsPerSide = 4;
inline constexpr int shorePanels = 12;

/// Whether every cell from `low` to `high` is land.
inline bool landFillsBlock(const CellSet& land, Cell low, Cell high) {
    return land.contains(high) && land.includes(CellSet::block(low, high));
}

/// Cells that touch only at a corner get a channel between them.
std::vector<Coast> coastsOf(const CellSet& land, Random& random);

}  // namespace battleship

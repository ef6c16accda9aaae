#pragma once

#include <optional>

#include "engine/rules/ship.hpp"
#include "game/media/geometry.hpp"

namespace battleship {

/// Where a grid lies on the stage.
class BoardLayout {
public:
    /// The border at the top and left, which holds the coordinates, and the plain one opposite.
    static constexpr float labelMargin = 24;
    static constexpr float plainMargin = 8;

    /// As large as fits in `slot`, borders included.
    BoardLayout(Grid grid, const Rect& slot);

    Grid grid() const { return grid_; }
    float cellSize() const { return cellSize_; }
    const Rect& slot() const { return slot_; }
    const Rect& water() const { return water_; }
    Rect frame() const;

    /// From a position measured in cells, where (0.5, 0.5) is the middle of A1.
    Vec2 toStage(Vec2 inCells) const { return water_.topLeft() + inCells * cellSize_; }
    Rect areaOf(Cell cell) const { return areaOf(Berth{cell}); }
    Rect areaOf(const Berth& berth) const;
    std::optional<Cell> cellAt(Vec2 point) const;

private:
    Grid grid_;
    Rect slot_;
    float cellSize_;
    Rect water_;
};

constexpr Vec2 middleOf(Cell cell) {
    return {toFloat(cell.x) + 0.5F, toFloat(cell.y) + 0.5F};
}

constexpr Vec2 middleOf(const Berth& berth) {
    return (middleOf(berth.origin) + middleOf(berth.last())) / 2;
}

}  // namespace battleship

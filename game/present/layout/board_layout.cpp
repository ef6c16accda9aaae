#include "game/present/layout/board_layout.hpp"

#include <algorithm>

namespace battleship {
namespace {

constexpr float margins = BoardLayout::labelMargin + BoardLayout::plainMargin;
constexpr float offCentre = (BoardLayout::labelMargin - BoardLayout::plainMargin) / 2;

}  // namespace

BoardLayout::BoardLayout(Grid grid, const Rect& slot)
    : grid_(grid),
      slot_(slot),
      cellSize_(std::min((slot.width - margins) / toFloat(grid.width),
                         (slot.height - margins) / toFloat(grid.height))),
      water_(Rect::around(slot.centre() + Vec2{offCentre, offCentre},
                          Vec2{toFloat(grid.width), toFloat(grid.height)} * cellSize_)) {}

Rect BoardLayout::frame() const {
    return {water_.x - labelMargin, water_.y - labelMargin, water_.width + margins,
            water_.height + margins};
}

Rect BoardLayout::areaOf(const Berth& berth) const {
    const Cell size = berth.last() - berth.origin + Cell{1, 1};
    return Rect::around(toStage(middleOf(berth)),
                        Vec2{toFloat(size.x), toFloat(size.y)} * cellSize_);
}

std::optional<Cell> BoardLayout::cellAt(Vec2 point) const {
    // A point on the very edge belongs to the cell, whichever way its pixel was rounded.
    constexpr float rounding = 0.01F;
    if (!water_.inset(-rounding).contains(point)) return std::nullopt;
    const Vec2 inCells = (point - water_.topLeft()) / cellSize_;
    return Cell{std::clamp(static_cast<int>(inCells.x), 0, grid_.width - 1),
                std::clamp(static_cast<int>(inCells.y), 0, grid_.height - 1)};
}

}  // namespace battleship

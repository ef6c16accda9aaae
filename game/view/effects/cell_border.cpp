#include "game/view/effects/cell_border.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "game/view/effects/ribbon.hpp"
#include "game/view/paint/shapes.hpp"

namespace battleship {
namespace {

/// One side of a cell, as an index of `neighbourSteps`, walked clockwise round the cell.
struct CellSide {
    Cell cell;
    int side;

    Cell outward() const { return neighbourSteps[side]; }
    Cell onward() const { return neighbourSteps[(side + 1) % 4]; }
    /// Cells that meet only at a corner get a line each.
    CellSide nextRound(const CellSet& cells) const {
        const Cell ahead = cell + onward();
        if (!cells.contains(ahead)) return {cell, (side + 1) % 4};
        if (!cells.contains(ahead + outward())) return {ahead, side};
        return {ahead + outward(), (side + 3) % 4};
    }
};

std::vector<std::vector<CellSide>> walksRound(const CellSet& cells) {
    std::vector<std::vector<CellSide>> walks;
    std::array<CellSet, 4> walked;
    for (const Cell cell : cells.cells()) {
        for (int side = 0; side < 4; ++side) {
            if (cells.contains(cell + neighbourSteps[side]) || walked[side].contains(cell))
                continue;
            walks.emplace_back();
            for (CellSide at{cell, side}; !walked[at.side].contains(at.cell);
                 at = at.nextRound(cells)) {
                walked[at.side].insert(at.cell);
                walks.back().push_back(at);
            }
        }
    }
    return walks;
}

Vec2 directionOf(Cell step) {
    return {toFloat(step.x), toFloat(step.y)};
}

}  // namespace

CellBorder::CellBorder(const BoardLayout& board, const CellSet& cells, float inset, float radius)
    : cellSize_(board.cellSize()) {
    constexpr int steps = 6;
    for (const std::vector<CellSide>& walk : walksRound(cells)) {
        std::vector<Point> points;
        float turns = 0;
        for (const CellSide& side : walk) {
            const Vec2 out = directionOf(side.outward());
            const Vec2 nextOut = directionOf(side.nextRound(cells).outward());
            const Vec2 middle = middleOf(side.cell) + out * (0.5F - inset);
            points.push_back({board.toStage(middle), out * -1});
            // 1 at an outer corner, -1 at an inner one.
            const float turn = nextOut.dot(directionOf(side.onward()));
            if (turn == 0) continue;
            turns += turn;
            const Vec2 corner = middle + directionOf(side.onward()) / 2 - nextOut * inset;
            const Vec2 pivot = corner - (out + nextOut) * (turn * radius);
            for (int step = 0; step <= steps; ++step) {
                const Vec2 normal = mix(out, nextOut, toFloat(step) / steps).normalised();
                points.push_back({board.toStage(pivot + normal * (turn * radius)), normal * -1});
            }
        }
        points.push_back(points.front());
        loops_.push_back({std::move(points), turns < 0});
    }
}

void CellBorder::stroke(Canvas& canvas, Colour colour, float thickness) const {
    for (const Loop& loop : loops_) {
        std::vector<Vec2> path(loop.points.size());
        std::ranges::transform(loop.points, path.begin(), &Point::at);
        const float weight = loop.isHole ? 0.45F : 1;
        strokePath(canvas, path, colour.faded(weight), thickness * weight * cellSize_);
    }
}

void CellBorder::glow(Canvas& canvas, Colour colour, float reach) const {
    for (const Loop& loop : loops_) {
        if (loop.isHole) continue;
        Ribbon ribbon;
        for (const Point& point : loop.points)
            ribbon.push_back({point.at, point.inward * (reach * cellSize_), colour});
        drawHalfRibbon(canvas, ribbon);
    }
}

}  // namespace battleship

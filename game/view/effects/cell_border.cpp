#include "game/view/effects/cell_border.hpp"

#include <algorithm>
#include <utility>

#include "game/view/effects/ribbon.hpp"
#include "game/view/paint/cell_geometry.hpp"
#include "game/view/paint/shapes.hpp"

namespace battleship {

CellBorder::CellBorder(const BoardLayout& board, const CellSet& cells, float inset, float radius)
    : cellSize_(board.cellSize()) {
    constexpr int steps = 6;
    for (const std::vector<CellSide>& walk : walksRound(cells)) {
        std::vector<Point> points;
        float turns = 0;
        for (const CellSide& side : walk) {
            const Vec2 out = toVec2(side.outside());
            const Vec2 nextOut = toVec2(side.next(cells).outside());
            const Vec2 middle = middleOf(side.cell) + out * (0.5F - inset);
            points.push_back({board.toStage(middle), out * -1});
            // 1 at an outer corner, -1 at an inner one.
            const float turn = nextOut.dot(side.forward());
            if (turn == 0) continue;
            turns += turn;
            const Vec2 corner = middle + side.forward() / 2 - nextOut * inset;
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

#include "game/view/ocean/islands/coast.hpp"

#include <cmath>
#include <cstddef>

#include "game/present/layout/board_layout.hpp"
#include "game/present/timing/easing.hpp"
#include "game/view/ocean/islands/meander.hpp"
#include "game/view/paint/cell_geometry.hpp"
#include "game/view/paint/chance.hpp"
#include "game/view/weather/wind.hpp"

namespace battleship {
namespace {

Vec2 endOf(CellSide side) {
    return middleOf(side.cell) + (side.forward() - side.inward()) / 2;
}

/// How far the sea has moved the corner where two sides meet.
Vec2 wearBetween(CellSide side, CellSide next, const CellSet& land, Random& random) {
    // Rounding fills a cove in, which would put land in a water cell.
    if (next.ahead() == side.outside()) return (side.inward() + next.inward()) * 0.05F;
    // Land that is two cells deep has more to lose.
    const auto wear = [&](CellSide front, float least, float most, float ifBroad) {
        const bool broad = land.contains(front.cell - front.outside());
        return front.inward() *
               anyBetween(random, least + (broad ? ifBroad / 2 : 0), most + (broad ? ifBroad : 0));
    };
    if (next.heading == side.heading) return wear(side, -0.03F, 0.14F, 0.04F);
    const Vec2 first = wear(side, -0.07F, 0.03F, 0.19F);
    return first + wear(next, -0.07F, 0.03F, 0.19F);
}

/// A point for each transect, on straight lines between the worn corners of the cells.
std::vector<Vec2> outlineOf(const std::vector<CellSide>& sides, const CellSet& land,
                            Random& random) {
    std::vector<Vec2> ends;
    ends.reserve(sides.size());
    for (const CellSide side : sides)
        ends.push_back(endOf(side) + wearBetween(side, side.next(land), land, random));
    std::vector<Vec2> loop;
    Vec2 start = ends.back();
    for (const Vec2 end : ends) {
        for (int step = 0; step < transectsPerSide; ++step)
            loop.push_back(mix(start, end, toFloat(step) / transectsPerSide));
        start = end;
    }
    return loop;
}

std::vector<Vec2> roundedLoop(std::vector<Vec2> loop, int passes) {
    const std::size_t size = loop.size();
    for (int pass = 0; pass < passes; ++pass) {
        const std::vector<Vec2> before = loop;
        for (std::size_t index = 0; index < size; ++index) {
            const Vec2 neighbours = before[(index + size - 1) % size] + before[(index + 1) % size];
            loop[index] = before[index] / 2 + neighbours / 4;
        }
    }
    return loop;
}

/// Follows the shore's picture, whose beaches widen from the first panel to the last.
float sandOn(int panel, std::size_t step) {
    const float middle = mix(0.57F, 0.84F, toFloat(panel) / (shorePanels - 1));
    return mix(0.7F, middle, std::sin(pi * toFloat(step) / transectsPerSide));
}

Coast coastAlong(const std::vector<CellSide>& sides, const CellSet& land, Random& random) {
    const std::vector<Vec2> outline = roundedLoop(outlineOf(sides, land, random), 2);
    // Transects take their bearing from a rounder line, so that they fan out and never cross.
    const std::vector<Vec2> bearings = roundedLoop(outline, 3);
    const Meander bays(random, 0.48F);
    const Meander inlets(random, 0.25F);
    const Meander widths(random, 0.6F);
    const Meander swell(random, 0.8F);

    Coast coast;
    const std::size_t size = outline.size();
    int panel = 0;
    for (std::size_t index = 0; index < size; ++index) {
        if (index % transectsPerSide == 0)
            panel = (panel + random.between(1, shorePanels - 1)) % shorePanels;
        const Vec2 at = outline[index];
        const Vec2 backward = bearings[(index + size - 1) % size] - bearings[(index + 1) % size];
        const Vec2 seaward = backward.perpendicular().normalised();
        const float bay = easeInOut(bays.at(at));
        const Vec2 waterline = at + seaward * (0.1F - 0.16F * bay - 0.08F * inlets.at(at));
        const float width = mix(0.42F, 0.57F, widths.at(at)) + 0.07F * bay;
        const float lead = 0.6F * swell.at(at) - 0.3F * at.dot(wind);
        coast.push_back({sides[index / transectsPerSide].cell, waterline, seaward, width,
                         sandOn(panel, index % transectsPerSide), lead, panel});
    }
    return coast;
}

}  // namespace

std::vector<Coast> coastsOf(const CellSet& land, Random& random) {
    std::vector<Coast> coasts;
    for (const std::vector<CellSide>& sides : walksRound(land))
        coasts.push_back(coastAlong(sides, land, random));
    return coasts;
}

}  // namespace battleship

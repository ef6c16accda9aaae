#include "game/view/ocean/sea.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

#include "game/view/paint/shapes.hpp"

namespace battleship {
namespace {

/// The shader does its slow, broad work at the vertices, so it needs a mesh and not one quad.
constexpr float longestSeaTile = 76;

/// A software renderer shades squares of this many pixels, even where it needs only part of one.
constexpr float blockSide = 4;

float nearestBlockEdge(float place, float windowEdge, const Viewport& viewport) {
    const float side = blockSide / viewport.pixelsPerUnit();
    return windowEdge + side * std::round((place - windowEdge) / side);
}

/// Never so as to hide more, or to calm less.
SeaPatch inWholeBlocks(SeaPatch patch, const Viewport& viewport) {
    const float slack = (blockSide - 1) / 2 / viewport.pixelsPerUnit();
    const Rect area = patch.veiled ? patch.area : patch.area.inset(patch.hidden ? slack : -slack);
    const Rect window = viewport.bounds();
    const float left = nearestBlockEdge(area.x, window.x, viewport);
    const float top = nearestBlockEdge(area.y, window.y, viewport);
    patch.area = {left, top, nearestBlockEdge(area.right(), window.x, viewport) - left,
                  nearestBlockEdge(area.bottom(), window.y, viewport) - top};
    return patch;
}

std::vector<float> cutsAlong(const std::vector<float>& edges, float from, float to,
                             const Viewport& viewport) {
    std::vector<float> cuts = meshCuts(edges, from, to, longestSeaTile);
    for (std::size_t cut = 1; cut + 1 < cuts.size(); ++cut)
        cuts[cut] = nearestBlockEdge(cuts[cut], from, viewport);
    return cuts;
}

/// What all the patches come to. A grid lets the sea through whatever was drawn before.
SeaPatch patchAt(Vec2 point, const std::vector<SeaPatch>& patches) {
    SeaPatch result;
    for (const SeaPatch& patch : patches) {
        if (!patch.area.contains(point)) continue;
        if (patch.hidden) result = {};
        result.hidden = patch.hidden;
        result.shelter = std::max(result.shelter, patch.shelter);
        result.veiled = result.veiled || patch.veiled;
    }
    return result;
}

SeaVertex seaVertexAt(Vec2 point, const Rect& window, const Sky& sky) {
    const Vec2 share{(point.x - window.x) / window.width, (point.y - window.y) / window.height};
    const Vec2 offCentre = share - Vec2{0.5F, 0.5F};
    // The path slants away from the top left, as the ships' shadows do, and fades as it widens.
    const float offPath =
        (share.x - sky.sunAcross - 0.24F * share.y) / (sky.sunWidth * mix(0.7F, 1.1F, share.y));
    return {.at = point,
            .brightness = 1 - 0.7F * offCentre.dot(offCentre),
            .sunward = std::exp(-offPath * offPath) * mix(1, 0.62F, share.y)};
}

}  // namespace

void drawCalmWater(Canvas& canvas, const Rect& area, float light, float time) {
    constexpr Weather::Sea fairDay;
    constexpr Colour water = Colour::hex(fairDay.sheltered);
    constexpr Colour sky = Colour::hex(fairDay.sheen);
    const auto corner = [&](float x, float y) {
        const Vec2 at = area.at(x, y);
        return Vertex{at, sky.dimmed(light).faded(0.7F * light), (at - Vec2{5, -2} * time) / 900};
    };
    fillRect(canvas, area, water.dimmed(light));
    fillQuad(canvas, {corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)}, {"sea/calm", true});
}

void drawSea(Canvas& canvas, const Sky& sky, float time) {
    const Rect window = canvas.viewport().bounds();
    std::vector<SeaPatch> patches = canvas.takeSeaPatches();
    std::vector<float> xs;
    std::vector<float> ys;
    for (SeaPatch& patch : patches) {
        patch = inWholeBlocks(patch, canvas.viewport());
        xs.insert(xs.end(), {patch.area.x, patch.area.right()});
        ys.insert(ys.end(), {patch.area.y, patch.area.bottom()});
    }
    xs = cutsAlong(xs, window.x, window.right(), canvas.viewport());
    ys = cutsAlong(ys, window.y, window.bottom(), canvas.viewport());

    std::vector<SeaVertex> corners;
    corners.reserve(xs.size() * ys.size());
    for (const float y : ys) {
        for (const float x : xs) corners.push_back(seaVertexAt({x, y}, window, sky));
    }
    std::vector<SeaVertex> triangles;
    triangles.reserve(6 * corners.size());
    for (std::size_t top = 0, low = xs.size(); low < corners.size(); ++top, ++low) {
        if ((top + 1) % xs.size() == 0) continue;
        const SeaPatch patch = patchAt(mix(corners[top].at, corners[low + 1].at, 0.5F), patches);
        if (patch.hidden) continue;
        for (const std::size_t corner : {top, top + 1, low + 1, top, low + 1, low}) {
            SeaVertex& vertex = triangles.emplace_back(corners[corner]);
            vertex.shelter = patch.shelter;
            vertex.veiled = patch.veiled;
        }
    }
    canvas.sea(triangles, sky.water, time);
}

}  // namespace battleship

#include "game/view/paint/materials.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "game/view/paint/shapes.hpp"

namespace battleship {
namespace {

/// A grey picture that repeats, and how light it is on average.
struct Surface {
    Image image;
    float lightness;
    float unitsAcross = 320;
};

constexpr Surface steelSurface{{"frame/steel", true, true}, 0.8F};
constexpr Surface brushedSurface{{"frame/brass", true, true}, 0.92F};
constexpr Surface paperSurface{{"frame/paper", true, true}, 0.96F};

/// An edge's picture, in units: its side, and the room round it for a shadow.
constexpr float edgePicture = 256;
constexpr float edgeMargin = 7;

/// Only the band of the picture that has paint on it is drawn, since every pixel costs time.
struct Edge {
    std::string_view picture;
    /// How far the paint reaches in from the rim, and out at the bottom and the right.
    float depth;
    float shadow;
};

constexpr float rimOutside = 2;
constexpr Edge steelEdge{"frame/steel-edge", 9, 6};
constexpr Edge keyEdge{"frame/key-edge", 5, 5};
constexpr Edge brassEdge{"frame/brass-edge", 7, 5};
constexpr Edge paperEdge{"frame/paper-edge", 7, 6};
constexpr Edge glassEdge{"frame/glass-edge", 6, rimOutside};

/// Cut off each corner of a plate, to stay inside its edge's curve.
constexpr float chamfer = 2.5F;

/// Fills a convex outline, lit from the top left of `area`.
void fillSurface(Canvas& canvas, std::span<const Vec2> outline, const Rect& area,
                 const Surface& surface, Colour lit, Colour shaded) {
    // Pieces of different sizes are cut from different parts of the sheet. The fraction keeps
    // pixels off the lines between texels, where repainting a part could pick the other one.
    const Vec2 cutAt{area.height * 7 + 0.06F, area.height * 3 + 0.06F};
    const auto vertex = [&](Vec2 at) {
        const Vec2 within = at - area.topLeft();
        const float shade = 0.25F * within.x / area.width + 0.75F * within.y / area.height;
        return Vertex{at, mix(lit, shaded, shade).dimmed(1 / surface.lightness),
                      (within + cutAt) / surface.unitsAcross};
    };
    std::vector<Vertex> triangles;
    for (std::size_t index = 2; index < outline.size(); ++index)
        triangles.insert(triangles.end(),
                         {vertex(outline[0]), vertex(outline[index - 1]), vertex(outline[index])});
    canvas.fill(triangles, surface.image, Blend::Normal);
}

std::array<Vec2, 8> outlineOf(const Rect& area, float cut) {
    const Rect tall = area.inset(cut, 0);
    const Rect broad = area.inset(0, cut);
    return {tall.at(0, 0), tall.at(1, 0), broad.at(1, 0), broad.at(1, 1),
            tall.at(1, 1), tall.at(0, 1), broad.at(0, 1), broad.at(0, 0)};
}

/// A stretch of the screen along one axis, and where it starts in an edge's picture.
struct Stretch {
    float start;
    float length;
    float source;
};

/// The two ends of the picture, and its middle as often as it takes to join them.
std::vector<Stretch> stretchesAlong(float start, float length, const Edge& edge) {
    const float depth = std::min(edge.depth, length / 2);
    const float middleAt = edgeMargin + depth;
    const float middle = edgePicture - 2 * middleAt;
    std::vector<Stretch> stretches{
        {start - rimOutside, rimOutside + depth, edgeMargin - rimOutside}};
    const int repeats = static_cast<int>(std::ceil((length - 2 * depth) / middle));
    for (int repeat = 0; repeat < repeats; ++repeat) {
        const float done = depth + toFloat(repeat) * middle;
        stretches.push_back({start + done, std::min(middle, length - depth - done), middleAt});
    }
    stretches.push_back({start + length - depth, depth + edge.shadow, middleAt + middle});
    return stretches;
}

void drawEdge(Canvas& canvas, const Rect& area, const Edge& edge) {
    const std::vector<Stretch> columns = stretchesAlong(area.x, area.width, edge);
    const std::vector<Stretch> rows = stretchesAlong(area.y, area.height, edge);
    std::vector<Vertex> triangles;
    for (const Stretch& row : rows) {
        for (const Stretch& column : columns) {
            if (&row != &rows.front() && &row != &rows.back() && &column != &columns.front() &&
                &column != &columns.back())
                continue;
            const auto corner = [&](float x, float y) {
                const Vec2 along{x * column.length, y * row.length};
                return Vertex{Vec2{column.start, row.start} + along, theme::white,
                              (Vec2{column.source, row.source} + along) / edgePicture};
            };
            addQuad(triangles, {corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)});
        }
    }
    canvas.fill(triangles, {edge.picture}, Blend::Normal);
}

void drawPlate(Canvas& canvas, const Rect& area, const Surface& surface, Colour lit, Colour shaded,
               const Edge& edge, float cut = chamfer) {
    const Rect crisp = canvas.viewport().snapped(area);
    if (crisp.width <= 0 || crisp.height <= 0) return;
    fillSurface(canvas, outlineOf(crisp, cut), crisp, surface, lit, shaded);
    drawEdge(canvas, crisp, edge);
}

constexpr float litSteel = 1.16F;
constexpr float shadedSteel = 0.84F;

}  // namespace

void drawSteel(Canvas& canvas, const Rect& area, Colour paint) {
    canvas.paintOver(area.inset(chamfer));
    drawPlate(canvas, area, steelSurface, paint.dimmed(litSteel), paint.dimmed(shadedSteel),
              steelEdge);
    canvas.hideSea(area.inset(chamfer));
}

void drawSteelFrame(Canvas& canvas, const Rect& area, const Rect& hole, Colour paint) {
    const Rect outer = canvas.viewport().snapped(area);
    const Rect inner = canvas.viewport().snapped(hole);
    const std::array outside = outlineOf(outer, chamfer);
    const std::array inside{inner.at(0, 0), inner.at(1, 0), inner.at(1, 1), inner.at(0, 1)};
    for (std::size_t side = 0; side < inside.size(); ++side) {
        const std::array piece{inside[(side + 1) % 4], inside[side], outside[2 * side],
                               outside[2 * side + 1], outside[(2 * side + 2) % 8]};
        fillSurface(canvas, piece, outer, steelSurface, paint.dimmed(litSteel),
                    paint.dimmed(shadedSteel));
    }
    drawEdge(canvas, outer, steelEdge);
    drawEdge(canvas, inner, glassEdge);
    const Rect solid = outer.inset(chamfer);
    canvas.hideSea(solid.topPart(inner.y - solid.y));
    canvas.hideSea(solid.leftPart(inner.x - solid.x));
}

void drawKey(Canvas& canvas, const Rect& area, Colour paint) {
    drawPlate(canvas, area, brushedSurface, paint.dimmed(1.08F), paint.dimmed(0.78F), keyEdge);
}

void drawBrass(Canvas& canvas, const Rect& area, float shine) {
    const float light = 1 + 0.07F * shine;
    drawPlate(canvas, area, brushedSurface, Colour::hex(0xEDD083).dimmed(light),
              Colour::hex(0xB98A36).dimmed(light + 0.08F * shine), brassEdge);
}

void drawPaper(Canvas& canvas, const Rect& area, Colour stock) {
    // The lamps are turned down at night, or the paper would outshine the fires.
    const Colour seen = stock.dimmed(1 - 0.08F * canvas.daylight().darkness);
    drawPlate(canvas, area, paperSurface, seen, seen.dimmed(0.94F), paperEdge, 0.5F);
}

void drawGlass(Canvas& canvas, const Rect& area, Colour glow) {
    const Rect crisp = canvas.viewport().snapped(area);
    fillRounded(canvas, crisp, 3, glow.dimmed(0.8F), glow.dimmed(1.3F));
    const float slant = std::min(crisp.height, crisp.width / 2);
    const Vec2 corner = crisp.topLeft();
    const std::array glare{Vertex{corner, theme::white.faded(0.1F)},
                           Vertex{corner + Vec2{2 * slant, 0}, theme::white.faded(0.02F)},
                           Vertex{corner + Vec2{0, slant}, theme::white.faded(0)}};
    canvas.fill(glare, {}, Blend::Normal);
    drawEdge(canvas, crisp, glassEdge);
}

void drawChartTable(Canvas& canvas, const Rect& area, const Rect& board) {
    const Rect hole = board.inset(2 * chamfer);
    constexpr float unitsAcross = 1024;
    const auto corner = [&](float x, float y) {
        const Vec2 fromLamp{(x - area.x) / area.width - 0.42F, (y - area.y) / area.height - 0.35F};
        return Vertex{{x, y},
                      theme::white.dimmed(1 - 0.75F * fromLamp.dot(fromLamp)),
                      Vec2{x, y} / unitsAcross};
    };
    const std::vector<float> xs =
        meshCuts({hole.x, hole.right()}, area.x, area.right(), area.width / 8);
    const std::vector<float> ys =
        meshCuts({hole.y, hole.bottom()}, area.y, area.bottom(), area.height / 8);
    std::vector<Vertex> triangles;
    for (std::size_t row = 1; row < ys.size(); ++row) {
        for (std::size_t column = 1; column < xs.size(); ++column) {
            const std::array tile{corner(xs[column - 1], ys[row - 1]),
                                  corner(xs[column], ys[row - 1]), corner(xs[column], ys[row]),
                                  corner(xs[column - 1], ys[row])};
            if (!hole.contains(mix(tile[0].at, tile[2].at, 0.5F))) addQuad(triangles, tile);
        }
    }
    canvas.fill(triangles, {"frame/chart", true}, Blend::Normal);
    canvas.hideSea(area);
}

}  // namespace battleship

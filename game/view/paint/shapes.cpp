#include "game/view/paint/shapes.hpp"

#include <algorithm>

namespace battleship {
namespace {

struct OutlinePoint {
    Vec2 at;
    Vec2 outward;
};
using Outline = std::vector<OutlinePoint>;

/// One edge of a band that follows an outline: how far out it lies, and its colour.
struct Rim {
    float offset;
    Colour colour;
};

constexpr int stepsPerCorner = 6;
constexpr Colour white{};

float pixelOf(const Canvas& canvas) {
    return 1 / canvas.viewport().pixelsPerUnit();
}

/// Clockwise from the bottom right corner, ending where it began.
Outline roundedOutline(const Rect& rect, float wantedRadius) {
    const float radius = std::min({wantedRadius, rect.width / 2, rect.height / 2});
    const Rect centres = rect.inset(radius);
    const std::array corners{centres.at(1, 1), centres.at(0, 1), centres.at(0, 0),
                             centres.at(1, 0)};
    Outline outline;
    for (int corner = 0; corner < 4; ++corner) {
        for (int step = 0; step <= stepsPerCorner; ++step) {
            const Vec2 outward =
                Vec2::towards((toFloat(corner) + toFloat(step) / stepsPerCorner) * pi / 2);
            outline.push_back({corners[corner] + outward * radius, outward});
        }
    }
    outline.push_back(outline.front());
    return outline;
}

Outline circleOutline(Vec2 centre, float radius) {
    return roundedOutline(Rect::around(centre, Vec2{radius, radius} * 2), radius);
}

void addBand(std::vector<Vertex>& triangles, const Outline& outline, Rim inner, Rim outer) {
    const auto vertex = [](const OutlinePoint& point, Rim rim) {
        return Vertex{point.at + point.outward * rim.offset, rim.colour};
    };
    for (std::size_t index = 1; index < outline.size(); ++index) {
        const OutlinePoint& from = outline[index - 1];
        const OutlinePoint& to = outline[index];
        addQuad(triangles,
                {vertex(from, inner), vertex(to, inner), vertex(to, outer), vertex(from, outer)});
    }
}

void stroke(Canvas& canvas, const Outline& outline, Colour colour, float thickness) {
    const float pixel = pixelOf(canvas);
    const float core = std::max(0.0F, thickness - pixel) / 2;
    std::vector<Vertex> triangles;
    addBand(triangles, outline, {-core - pixel, colour.faded(0)}, {-core, colour});
    if (core > 0) addBand(triangles, outline, {-core, colour}, {core, colour});
    addBand(triangles, outline, {core, colour}, {core + pixel, colour.faded(0)});
    canvas.fill(triangles, {}, Blend::Normal);
}

void fillConvex(Canvas& canvas, const Outline& outline, const Rect& bounds, Colour top,
                Colour bottom) {
    const float fringe = pixelOf(canvas) / 2;
    const auto inside = [&](std::size_t index) {
        return Vertex{outline[index].at - outline[index].outward * fringe, white};
    };
    std::vector<Vertex> triangles;
    for (std::size_t index = 2; index < outline.size(); ++index) {
        triangles.insert(triangles.end(), {inside(0), inside(index - 1), inside(index)});
    }
    addBand(triangles, outline, {-fringe, white}, {fringe, white.faded(0)});
    for (Vertex& vertex : triangles) {
        vertex.colour = mix(top, bottom, progress(vertex.at.y, bounds.y, bounds.bottom()))
                            .faded(vertex.colour.alpha);
    }
    canvas.fill(triangles, {}, Blend::Normal);
}

void fillCorners(Canvas& canvas, const Rect& rect, const std::array<Colour, 4>& clockwise) {
    const Rect crisp = canvas.viewport().snapped(rect);
    fillQuad(canvas, {{{crisp.at(0, 0), clockwise[0]},
                       {crisp.at(1, 0), clockwise[1]},
                       {crisp.at(1, 1), clockwise[2]},
                       {crisp.at(0, 1), clockwise[3]}}});
}

}  // namespace

void addQuad(std::vector<Vertex>& triangles, const std::array<Vertex, 4>& corners) {
    triangles.insert(triangles.end(),
                     {corners[0], corners[1], corners[2], corners[0], corners[2], corners[3]});
}

void fillQuad(Canvas& canvas, const std::array<Vertex, 4>& corners, Image image) {
    std::vector<Vertex> triangles;
    addQuad(triangles, corners);
    canvas.fill(triangles, image, Blend::Normal);
}

std::vector<float> meshCuts(std::vector<float> edges, float from, float to, float longest) {
    std::erase_if(edges, [&](float edge) { return edge <= from || edge >= to; });
    edges.push_back(to);
    std::ranges::sort(edges);
    std::vector<float> cuts{from};
    for (const float edge : edges) {
        const float start = cuts.back();
        const int pieces = static_cast<int>(std::ceil((edge - start - 0.01F) / longest));
        for (int piece = 1; piece <= pieces; ++piece)
            cuts.push_back(mix(start, edge, toFloat(piece) / toFloat(pieces)));
    }
    return cuts;
}

void fillRect(Canvas& canvas, const Rect& rect, Colour colour) {
    fillCorners(canvas, rect, {colour, colour, colour, colour});
}

void fillAcross(Canvas& canvas, const Rect& rect, Colour left, Colour right) {
    fillCorners(canvas, rect, {left, right, right, left});
}

void fillDown(Canvas& canvas, const Rect& rect, Colour top, Colour bottom) {
    fillCorners(canvas, rect, {top, top, bottom, bottom});
}

void drawRule(Canvas& canvas, Vec2 from, Vec2 to, Colour colour, float thickness) {
    const Viewport viewport = canvas.viewport();
    const float crisp = viewport.snapped(thickness);
    const bool horizontal = from.y == to.y;
    const Vec2 size =
        horizontal ? Vec2{std::abs(to.x - from.x), crisp} : Vec2{crisp, std::abs(to.y - from.y)};
    Rect line = viewport.snapped(Rect::around((from + to) / 2, size));
    // Snapping both edges may have changed its thickness.
    if (horizontal) {
        line.height = crisp;
    } else {
        line.width = crisp;
    }
    fillRect(canvas, line, colour);
}

void fillRounded(Canvas& canvas, const Rect& rect, float radius, Colour colour) {
    fillRounded(canvas, rect, radius, colour, colour);
}

void fillRounded(Canvas& canvas, const Rect& rect, float radius, Colour top, Colour bottom) {
    const Rect crisp = canvas.viewport().snapped(rect);
    if (crisp.width > 0 && crisp.height > 0)
        fillConvex(canvas, roundedOutline(crisp, radius), crisp, top, bottom);
}

void strokeRounded(Canvas& canvas, const Rect& rect, float radius, Colour colour, float thickness) {
    const float crisp = canvas.viewport().snapped(thickness);
    stroke(canvas, roundedOutline(canvas.viewport().snapped(rect).inset(crisp / 2), radius), colour,
           crisp);
}

void drawHalo(Canvas& canvas, const Rect& rect, float radius, float reach, Colour colour) {
    const Outline outline = roundedOutline(canvas.viewport().snapped(rect), radius);
    const Rim knee{reach * 0.4F, colour.faded(0.3F)};
    std::vector<Vertex> triangles;
    addBand(triangles, outline, {0, colour}, knee);
    addBand(triangles, outline, knee, {reach, colour.faded(0)});
    canvas.fill(triangles, {}, Blend::Normal);
}

void fillDisc(Canvas& canvas, Vec2 centre, float radius, Colour colour) {
    if (radius > 0) fillConvex(canvas, circleOutline(centre, radius), stage, colour, colour);
}

void strokeCircle(Canvas& canvas, Vec2 centre, float radius, Colour colour, float thickness) {
    stroke(canvas, circleOutline(centre, radius), colour, thickness);
}

void strokePath(Canvas& canvas, std::span<const Vec2> points, Colour colour, float thickness) {
    Outline outline;
    for (std::size_t index = 0; index < points.size(); ++index) {
        const Vec2 before = (points[index] - points[index == 0 ? 0 : index - 1]).normalised();
        const Vec2 after =
            (points[std::min(index + 1, points.size() - 1)] - points[index]).normalised();
        outline.push_back({points[index], (before + after).normalised().perpendicular()});
    }
    stroke(canvas, outline, colour, thickness);
}

void strokeLine(Canvas& canvas, Vec2 from, Vec2 to, Colour colour, float thickness) {
    strokePath(canvas, std::array{from, to}, colour, thickness);
}

void drawBrackets(Canvas& canvas, const Rect& rect, float arm, Colour colour, float thickness) {
    const Rect crisp = canvas.viewport().snapped(rect);
    const float line = canvas.viewport().snapped(thickness);
    const float reach = canvas.viewport().snapped(arm);
    for (const float right : {0.0F, 1.0F}) {
        for (const float low : {0.0F, 1.0F}) {
            const Vec2 corner = crisp.at(right, low);
            fillRect(canvas, {corner.x - right * reach, corner.y - low * line, reach, line},
                     colour);
            fillRect(
                canvas,
                {corner.x - right * line, corner.y + mix(line, -reach, low), line, reach - line},
                colour);
        }
    }
}

}  // namespace battleship

#include "game/view/effects/shell.hpp"

#include <algorithm>
#include <vector>

#include "game/view/paint/shapes.hpp"
#include "game/view/paint/sprites.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {
namespace {

float heightAt(float share) {
    return 4 * share * (1 - share);
}

Vec2 pointOnArc(Vec2 from, Vec2 to, float share) {
    const float apex = std::min(110.0F, (to - from).length() * 0.18F);
    return mix(from, to, share) - Vec2{0, apex * heightAt(share)};
}

Vec2 headingAt(Vec2 from, Vec2 to, float share) {
    return (pointOnArc(from, to, share + 0.01F) - pointOnArc(from, to, share)).normalised();
}

void drawTrail(Canvas& canvas, Vec2 from, Vec2 to, float share) {
    constexpr int segments = 14;
    const float tail = std::max(0.0F, share - 0.42F);
    const auto vertex = [&](int segment, float side) {
        const float nearness = toFloat(segment) / segments;
        const float at = mix(tail, share, nearness);
        const Vec2 offset =
            headingAt(from, to, at).perpendicular() * (side * mix(7, 3.5F, nearness));
        const Colour colour = mix(theme::foam, theme::brightBrass, nearness * nearness);
        return Vertex{pointOnArc(from, to, at) + offset,
                      colour.faded(side == 0 ? 0.85F * nearness * nearness : 0)};
    };
    std::vector<Vertex> triangles;
    for (int segment = 0; segment < segments; ++segment) {
        for (const float side : {-1.0F, 1.0F}) {
            addQuad(triangles, {vertex(segment, 0), vertex(segment + 1, 0),
                                vertex(segment + 1, side), vertex(segment, side)});
        }
    }
    canvas.fill(triangles, {}, Blend::Normal);
}

}  // namespace

float launchAngle(Vec2 from, Vec2 to) {
    return headingAt(from, to, 0).angle();
}

void drawShell(Canvas& canvas, Vec2 from, Vec2 to, float share) {
    const float nearness = 1 + 0.5F * heightAt(share);
    const Vec2 at = pointOnArc(from, to, share);
    drawSprite(canvas, sheets::glow,
               {mix(from, to, share), Vec2{34, 16} * nearness, theme::abyss.faded(0.7F / nearness),
                (to - from).angle()});
    drawTrail(canvas, from, to, share);
    drawSprite(canvas, sheets::glow,
               {.at = at,
                .size = Vec2{40, 40} * nearness,
                .colour = theme::fire.faded(0.7F),
                .blend = Blend::Add});
    drawSprite(canvas, sheets::shell,
               {at, Vec2{21, 8} * nearness, theme::white, headingAt(from, to, share).angle()});
}

}  // namespace battleship

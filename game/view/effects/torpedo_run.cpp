#include "game/view/effects/torpedo_run.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "engine/rules/random.hpp"
#include "game/present/timing/easing.hpp"
#include "game/view/effects/ribbon.hpp"
#include "game/view/paint/cell_geometry.hpp"
#include "game/view/paint/chance.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/sprites.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {
namespace {

/// A torpedo's line. Distances are in cells from the grid's edge.
struct TorpedoTrack {
    static constexpr float cellsPerSecond = 9;
    static constexpr float bodyLength = 1.4F;

    Vec2 edge;
    Vec2 forward;
    float cellSize;
    float nose;
    float secondsSinceEnd;

    Vec2 across(float cells) const { return forward.perpendicular() * (cells * cellSize); }
    Vec2 at(float distance) const { return edge + forward * (distance * cellSize); }
    /// Where the white water begins. After the end it runs on to where the nose was.
    float head() const {
        return nose - std::max(0.0F, 0.9F * bodyLength - secondsSinceEnd * cellsPerSecond);
    }
    /// Seconds since the water there was churned.
    float ageAt(float distance) const {
        return secondsSinceEnd + (nose - 0.9F * bodyLength - distance) / cellsPerSecond;
    }
    float halfWidthAt(float distance) const {
        return 0.09F + 0.5F * easeOut(progress(ageAt(distance), 0, 1.3F));
    }
    float strengthAt(float distance) const {
        return progress(distance, 0, 0.3F) * progress(distance, head(), head() - 0.12F) *
               (1 - progress(ageAt(distance), 0.4F, 1.5F));
    }
};

/// The sheet's upper frame is solid froth, and its lower the lace that the froth opens into.
void drawWakeFoam(Canvas& canvas, const TorpedoTrack& track) {
    constexpr float pitch = 0.125F;
    constexpr int stepsPerRepeat = 30;
    std::vector<Vertex> triangles;
    for (const int frame : {1, 0}) {
        for (int step = 0; toFloat(step) * pitch < track.head(); ++step) {
            const auto corner = [&](int ahead, float side) {
                const float distance = toFloat(step + ahead) * pitch;
                const float froth = 1 - progress(track.ageAt(distance), 0.05F, 0.55F);
                // The picture repeats between margins one step wide.
                const Vec2 uv{toFloat(step % stepsPerRepeat + ahead + 1) / (stepsPerRepeat + 2),
                              (toFloat(frame) + 0.5F + side / 2) / 2};
                return Vertex{
                    track.at(distance) + track.across(side * track.halfWidthAt(distance)),
                    theme::white.faded(track.strengthAt(distance) * (frame == 0 ? froth : 1)), uv};
            };
            addQuad(triangles, {corner(0, -1), corner(1, -1), corner(1, 1), corner(0, 1)});
        }
    }
    canvas.fill(triangles, sheets::wake.image, Blend::Normal);
}

/// The ripples that spread from the nose in a narrow V.
void drawWakeRipples(Canvas& canvas, const TorpedoTrack& track) {
    constexpr int segments = 24;
    for (const float side : {-1.0F, 1.0F}) {
        Ribbon ripple;
        for (int segment = 0; segment <= segments; ++segment) {
            const float behind = 4.5F * std::pow(toFloat(segment) / segments, 2.0F);
            const float distance = track.nose - behind;
            const float run = behind + track.secondsSinceEnd * TorpedoTrack::cellsPerSecond;
            const float strength = progress(distance, 0, 0.3F) * (1 - progress(run, 0, 4.5F)) *
                                   (0.45F + 0.15F * std::sin(distance * 7 + side));
            ripple.push_back(
                {track.at(distance) + track.across(side * (0.16F * std::sqrt(run) + 0.06F * run)),
                 track.across(0.035F + 0.012F * run), theme::foam.faded(strength)});
        }
        drawRibbon(canvas, ripple);
    }
}

void drawWakeBubbles(Canvas& canvas, const TorpedoTrack& track) {
    // The same seed in every frame keeps each bubble in its place.
    Random random(1);
    for (int bubble = 1; toFloat(bubble) / 9 < track.head(); ++bubble) {
        const float distance = toFloat(bubble) / 9;
        const float offset = anyBetween(random, -0.8F, 0.8F) * track.halfWidthAt(distance);
        const float surfaces = anyBetween(random, 0, 0.6F);
        const float size = anyBetween(random, 0.08F, 0.19F) * track.cellSize;
        const float life = progress(track.ageAt(distance), surfaces, surfaces + 0.35F);
        if (life <= 0 || life >= 1) continue;
        drawSprite(canvas, sheets::bubble,
                   {track.at(distance) + track.across(offset), Vec2{size, size} * easeOut(life),
                    theme::white.faded(1 - life * life * life)});
    }
}

/// Cut off at the grid's edge, so that it slides out from under the frame.
void drawTorpedoBody(Canvas& canvas, const TorpedoTrack& track) {
    const float tail = track.nose - TorpedoTrack::bodyLength;
    const float shown = std::clamp(0.0F, tail, track.nose);
    // Mirrored when it runs left or down, so that its lit flank stays towards the sun.
    const float flank = track.forward.x > track.forward.y ? 1.0F : -1.0F;
    const auto draw = [&](Vec2 shift, Colour colour) {
        const auto corner = [&](float distance, float side) {
            return Vertex{track.at(distance) +
                              track.across(side * flank * TorpedoTrack::bodyLength / 8) + shift,
                          colour,
                          {progress(distance, tail, track.nose), 0.5F + side / 2}};
        };
        fillQuad(
            canvas,
            {corner(shown, -1), corner(track.nose, -1), corner(track.nose, 1), corner(shown, 1)},
            sheets::torpedo.image);
    };
    draw(Vec2{0.06F, 0.08F} * track.cellSize, theme::black.faded(0.22F));
    draw({}, theme::white);
}

}  // namespace

void drawTorpedoRun(Canvas& canvas, const BoardLayout& board, Cell entry, Cell step,
                    float travelled, float secondsSinceEnd) {
    const float left = 1 - easeInOut(progress(secondsSinceEnd, 0.1F, torpedoWakeLingers));
    if (left <= 0) return;
    const Vec2 forward = toVec2(step);
    const TorpedoTrack track{board.toStage(middleOf(entry) - forward / 2), forward,
                             board.cellSize(), travelled, secondsSinceEnd};
    const Canvas::Layer layer(canvas, left);
    if (secondsSinceEnd <= 0) drawTorpedoBody(canvas, track);
    drawWakeRipples(canvas, track);
    drawWakeFoam(canvas, track);
    drawWakeBubbles(canvas, track);
}

}  // namespace battleship

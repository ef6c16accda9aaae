#include "game/view/effects/air_raid.hpp"

#include <algorithm>
#include <cmath>

#include "game/present/timing/easing.hpp"
#include "game/view/effects/ribbon.hpp"
#include "game/view/paint/sprites.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {
namespace {

/// One attack. Places are in cells, and times in seconds after the bomb lands.
struct BombRun {
    static constexpr float arrival = -0.95F;
    static constexpr float release = -0.5F;
    static constexpr float pullOut = -0.28F;
    static constexpr float departure = bomberLingers;

    Vec2 target;
    /// Along a row or a column.
    Vec2 forward;
    float speed;

    /// 0 on the water, and 1 before the dive.
    static float heightAt(float time) {
        return 1 - 0.72F * easeInOut(progress(time, arrival, pullOut)) +
               0.9F * easeInOut(progress(time, pullOut, departure + 0.2F));
    }
    Vec2 abeam() const { return {std::abs(forward.y), std::abs(forward.x)}; }
    /// It wheels in, runs straight over the target, and breaks away.
    Vec2 groundAt(float time) const {
        const float before = std::min(0.0F, time - release);
        const float after = std::max(0.0F, time - pullOut);
        return target + forward * (speed * (time - pullOut)) +
               abeam() * (1.5F * before * before - 0.7F * after * after);
    }
    float headingAt(float time) const { return (groundAt(time + 0.01F) - groundAt(time)).angle(); }
    /// Rolling into a turn narrows the wings.
    Vec2 sizeAt(float time) const {
        const float bank = 1.6F * Vec2::towards(headingAt(time)).dot(abeam());
        return Vec2{1, std::cos(bank)} * mix(0.82F, 1.65F, heightAt(time));
    }
};

/// Height lifts a thing up the screen, as it does a shell, and throws its shadow from the sun.
Vec2 seenAloft(Vec2 ground, float height) {
    return ground - Vec2{0, 0.3F * height};
}

Vec2 shadowCast(Vec2 ground, float height) {
    return ground + Vec2{0.75F, 0.5F} * height;
}

float visibilityOver(Grid grid, Vec2 at) {
    const float outside =
        std::max({-at.x, -at.y, at.x - toFloat(grid.width), at.y - toFloat(grid.height)});
    return 1 - easeInOut(progress(outside, 0.4F, 1.2F));
}

void drawFallingBomb(Canvas& canvas, const BoardLayout& board, const BombRun& run, float time) {
    const float fall = progress(time, BombRun::release, 0);
    const float height = BombRun::heightAt(BombRun::release) * (1 - fall);
    // Slower than the plane, so that it soon drops out from under the tail.
    const Vec2 ground = mix(run.groundAt(BombRun::release), run.target, fall);
    const Vec2 size =
        Vec2{mix(0.52F, 0.34F, fall * fall), mix(0.25F, 0.2F, fall)} * board.cellSize();
    const float angle = (run.forward + Vec2{0, 0.7F * fall}).angle();
    drawSprite(canvas, sheets::bomb,
               {board.toStage(shadowCast(ground, height)), size * 0.8F,
                theme::black.faded(0.45F * fall), angle});
    drawSprite(canvas, sheets::bomb,
               {board.toStage(seenAloft(ground, height)), size, theme::white, angle});
}

/// The wing tips draw vapour as the plane strains out of its dive.
void drawVapour(Canvas& canvas, const BoardLayout& board, const BombRun& run, float time) {
    constexpr int segments = 10;
    for (const float wing : {-0.45F, 0.45F}) {
        Ribbon ribbon;
        for (int segment = 0; segment <= segments; ++segment) {
            const float age = toFloat(segment) / segments;
            const float then = time - 0.3F * age;
            const Vec2 across = Vec2::towards(run.headingAt(then)).perpendicular();
            const Vec2 tip = seenAloft(run.groundAt(then), BombRun::heightAt(then)) +
                             across * (wing * run.sizeAt(then).y);
            const float strain = 1 - progress(std::abs(then - BombRun::pullOut), 0.1F, 0.55F);
            ribbon.push_back({board.toStage(tip),
                              across * (board.cellSize() * mix(0.025F, 0.06F, age)),
                              theme::white.faded(0.7F * strain * (1 - age))});
        }
        drawRibbon(canvas, ribbon);
    }
}

}  // namespace

void drawDiveBomber(Canvas& canvas, const BoardLayout& board, Side attacker, Cell target,
                    Vec2 approach, float secondsToImpact) {
    const float time = -secondsToImpact;
    if (time <= BombRun::arrival || time >= BombRun::departure) return;

    const bool blue = attacker == Side::Blue;
    const Vec2 middle = middleOf(target);
    const Vec2 forward = std::abs(approach.x) >= std::abs(approach.y)
                             ? Vec2{std::copysign(1.0F, approach.x), 0}
                             : Vec2{0, std::copysign(1.0F, approach.y)};
    // A dive near the edge is steeper and covers less ground, so that more of it is seen.
    const Vec2 farCorner{toFloat(board.grid().width), toFloat(board.grid().height)};
    const float room = std::max(middle.dot(forward), (middle - farCorner).dot(forward));
    const BombRun run{middle, forward, mix(3.8F, 5, progress(room, 0, 8))};

    const float height = BombRun::heightAt(time);
    const Vec2 at = seenAloft(run.groundAt(time), height);
    const Vec2 size = run.sizeAt(time) * board.cellSize();
    const float heading = run.headingAt(time);
    const Sheet& plane = blue ? sheets::blueBomber : sheets::redBomber;
    // Red's plane is painted flying left, which keeps its light at the top left.
    const float angle = blue ? heading : heading + pi;

    const Canvas::Outdoors outdoors(canvas, 0.8F);
    if (time > BombRun::release && time < 0) drawFallingBomb(canvas, board, run, time);
    const Canvas::Layer layer(canvas, progress(time, BombRun::arrival, BombRun::arrival + 0.12F) *
                                          (1 - progress(time, 0.38F, BombRun::departure)) *
                                          visibilityOver(board.grid(), at));
    const Vec2 shadow = shadowCast(run.groundAt(time), height);
    drawSprite(canvas, plane,
               {board.toStage(shadow), size * mix(1, 0.62F, height),
                theme::white.faded(mix(0.62F, 0.3F, height) * visibilityOver(board.grid(), shadow)),
                angle, 1});
    drawVapour(canvas, board, run, time);
    drawSprite(canvas, plane, {board.toStage(at), size, theme::white, angle});
    drawSprite(canvas, sheets::propeller,
               {board.toStage(at) + Vec2::towards(heading) * (0.345F * size.x),
                Vec2{0.1F, 0.4F} * size.x, theme::white, heading,
                static_cast<int>((time - BombRun::arrival) * 50) % sheets::propeller.frames()});
}

}  // namespace battleship

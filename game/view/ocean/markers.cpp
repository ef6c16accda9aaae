#include "game/view/ocean/markers.hpp"

#include <cmath>

#include "engine/rules/random.hpp"
#include "game/view/ocean/sea.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/sprites.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {
namespace {

/// A number from 0 to 1 that is the same for a cell in every frame.
float quirkOf(Cell cell) {
    return toFloat(Random(static_cast<Seed>(cell.y) * maxGridSide + cell.x).fraction());
}

float fractionOf(float number) {
    return number - std::floor(number);
}

/// Three tongues, out of step with each other and arranged differently on every cell.
void drawFlames(Canvas& canvas, const BoardLayout& board, const Blaze& fire, float time) {
    const float quirk = quirkOf(fire.cell);
    for (const float size : {0.55F, 0.68F, 1.02F}) {
        const Vec2 offset = Vec2::towards(quirk * fullTurn + size * 22) * (0.42F * (1.1F - size));
        const float breath = 1 + 0.09F * std::sin(time * 2.3F + quirk * 30 + size * 9);
        const float loop = fractionOf(time / (0.6F + 0.7F * size) + quirk * 7 + size);
        drawSprite(canvas, sheets::flame,
                   {.at = board.toStage(middleOf(fire.cell) + Vec2{0, 0.08F} + offset),
                    .size = Vec2{1, 1} * (board.cellSize() * size * breath * fire.strength),
                    .angle = (quirk - 0.5F) * 0.4F,
                    .frame = static_cast<int>(loop * toFloat(sheets::flame.frames())) %
                             sheets::flame.frames()});
    }
}

void drawEmbers(Canvas& canvas, const BoardLayout& board, const Blaze& fire, float time) {
    const float quirk = quirkOf(fire.cell);
    for (const float ember : {0.0F, 0.37F, 0.71F}) {
        const float cycle = time * 0.7F + quirk * 5 + ember;
        const float age = fractionOf(cycle);
        const Vec2 heading = Vec2::towards(wind.angle() - 0.4F +
                                           0.6F * std::sin(std::floor(cycle) * 7 + ember * 20));
        drawSprite(canvas, sheets::glow,
                   {.at = board.toStage(middleOf(fire.cell) + heading * (0.2F + age)),
                    .size = Vec2{0.15F, 0.15F} * board.cellSize(),
                    .colour = theme::fire.faded((1 - age * age) * fire.strength),
                    .blend = Blend::Add});
    }
}

}  // namespace

void drawMissMarker(Canvas& canvas, Vec2 at, float size) {
    fillDisc(canvas, at, size * 0.23F, theme::abyss.faded(0.3F));
    strokeCircle(canvas, at, size * 0.17F, theme::foam.faded(0.9F), size * 0.045F);
    fillDisc(canvas, at, size * 0.05F, theme::foam.faded(0.9F));
}

void drawHitMarker(Canvas& canvas, Vec2 at, float size) {
    for (int edge = 0; edge < 4; ++edge) {
        const Vec2 corner = Vec2::towards(toFloat(edge) * pi / 2) * (size * 0.44F);
        strokeLine(canvas, at + corner, at + corner.perpendicular(), theme::fire, size * 0.04F);
    }
}

void drawSunkMarker(Canvas& canvas, Vec2 at, float size) {
    for (const auto& [colour, thickness] :
         {std::pair{theme::abyss.faded(0.5F), 0.085F}, std::pair{theme::bad, 0.042F}}) {
        for (const Vec2 arm : {Vec2{0.1F, 0.1F}, Vec2{0.1F, -0.1F}}) {
            strokeLine(canvas, at - arm * size, at + arm * size, colour, size * thickness);
        }
    }
}

void drawClearedMarker(Canvas& canvas, Vec2 at, float size) {
    fillDisc(canvas, at, size * 0.06F, theme::foam.faded(0.65F));
}

void drawReticle(Canvas& canvas, Vec2 at, float size, Colour colour) {
    const float thickness = std::max(1.5F, size * 0.042F);
    strokeCircle(canvas, at, size * 0.33F, theme::abyss.faded(0.35F * colour.alpha),
                 thickness * 2.4F);
    strokeCircle(canvas, at, size * 0.33F, colour, thickness);
    for (int tick = 0; tick < 4; ++tick) {
        const Vec2 outward = Vec2::towards(toFloat(tick) * pi / 2) * size;
        strokeLine(canvas, at + outward * 0.2F, at + outward * 0.48F, colour, thickness);
    }
}

void drawHint(Canvas& canvas, const Rect& cell, float time) {
    const Colour light = theme::brightBrass.faded(0.75F + 0.25F * std::sin(time * 4));
    drawHalo(canvas, cell, 3, cell.width * 0.4F, light.faded(0.6F));
    fillRounded(canvas, cell, 3, light.faded(0.3F));
    fillDisc(canvas, cell.centre(), cell.width * 0.34F, theme::navy.faded(0.8F));
    drawIcon(canvas, "star", cell.centre(), cell.width * 0.5F, light);
}

void drawFires(Canvas& canvas, const BoardLayout& board, std::span<const Blaze> fires, float time) {
    const Vec2 cell{board.cellSize(), board.cellSize()};
    for (const Blaze& fire : fires) {
        drawSprite(canvas, sheets::scorch,
                   {board.toStage(middleOf(fire.cell)), cell * 0.9F,
                    theme::white.faded(fire.strength), quirkOf(fire.cell) * fullTurn});
    }
    for (const Blaze& fire : fires) {
        const float flicker = 0.4F + 0.07F * std::sin(time * 9 + quirkOf(fire.cell) * 40) +
                              0.05F * std::sin(time * 14.3F);
        drawSprite(canvas, sheets::glow,
                   {.at = board.toStage(middleOf(fire.cell)),
                    .size = cell * 1.7F,
                    .colour = Colour::hex(0xFF7020).faded(flicker * fire.strength),
                    .blend = Blend::Add});
    }
    for (const Blaze& fire : fires) drawFlames(canvas, board, fire, time);
    for (const Blaze& fire : fires) drawEmbers(canvas, board, fire, time);
}

void drawSmoke(Canvas& canvas, const BoardLayout& board, std::span<const Blaze> fires, float time) {
    constexpr int puffs = 6;
    for (const Blaze& fire : fires) {
        const float quirk = quirkOf(fire.cell);
        for (int puff = 0; puff < puffs; ++puff) {
            const float age = fractionOf(time * 0.3F + quirk + toFloat(puff) / puffs);
            const Vec2 sway =
                wind.perpendicular() * (0.13F * age * std::sin(toFloat(puff) * 2.4F + quirk * 9));
            const float size = board.cellSize() * mix(0.5F, 1.35F, age);
            const float opacity = 0.8F * progress(age, 0, 0.15F) * (1 - age) * fire.strength;
            drawSprite(canvas, sheets::smoke,
                       {board.toStage(middleOf(fire.cell) + Vec2{0, -0.2F} +
                                      wind * (0.15F + 1.7F * age) + sway),
                        {size, size},
                        theme::white.dimmed(mix(0.14F, 0.36F, age)).faded(opacity),
                        age + toFloat(puff),
                        puff % sheets::smoke.frames()});
        }
    }
}

}  // namespace battleship

#include "game/view/ocean/fires.hpp"

#include <cmath>

#include "game/view/ocean/quirks.hpp"
#include "game/view/paint/sprites.hpp"
#include "game/view/paint/theme.hpp"
#include "game/view/weather/wind.hpp"

namespace battleship {
namespace {

float fractionOf(float number) {
    return number - std::floor(number);
}

int frameOfLoop(const Sheet& sheet, float loops) {
    return static_cast<int>(fractionOf(loops) * toFloat(sheet.frames())) % sheet.frames();
}

void drawEmbers(Canvas& canvas, const BoardLayout& board, const Blaze& fire, float time) {
    const float phase = Quirks(fire.cell).angle();
    for (const float ember : {0.0F, 0.37F, 0.71F}) {
        const float cycle = time * 0.7F + phase + ember;
        const float age = fractionOf(cycle);
        const Vec2 heading = Vec2::towards(wind.angle() - 0.4F +
                                           0.6F * std::sin(std::floor(cycle) * 7 + ember * 20));
        drawSprite(canvas, sheets::glow,
                   {.at = board.toStage(middleOf(fire.cell) + heading * (0.2F + 0.8F * age)),
                    .size = Vec2{0.13F, 0.13F} * board.cellSize(),
                    .colour = theme::fire.faded((1 - age * age) * fire.strength),
                    .blend = Blend::Add});
    }
}

}  // namespace

void drawFlotsam(Canvas& canvas, Vec2 at, float size, Cell cell) {
    Quirks quirks(cell);
    drawSprite(canvas, sheets::flotsam,
               {at, Vec2{size, size} * 1.2F, theme::white, quirks.angle(),
                quirks.below(sheets::flotsam.frames())});
}

void drawFirelight(Canvas& canvas, const BoardLayout& board, std::span<const Blaze> fires,
                   float time) {
    const float darkness = canvas.daylight().darkness;
    for (const Blaze& fire : fires) {
        const float phase = Quirks(fire.cell).angle();
        const float flicker =
            1 + 0.12F * std::sin(time * 9 + phase * 7) + 0.08F * std::sin(time * 14.3F + phase);
        drawSprite(canvas, sheets::firelight,
                   {.at = board.toStage(middleOf(fire.cell)),
                    .size = Vec2{1, 1} * (board.cellSize() * mix(1.4F, 2.3F, darkness)),
                    .colour = Colour::hex(0xFF6A1C).faded(mix(0.4F, 0.75F, darkness) * flicker *
                                                          fire.strength),
                    .frame = frameOfLoop(sheets::firelight, time * 0.7F + phase),
                    .blend = Blend::Add});
    }
}

void drawScorch(Canvas& canvas, const BoardLayout& board, const Blaze& fire) {
    drawSprite(canvas, sheets::scorch,
               {board.toStage(middleOf(fire.cell)), Vec2{0.8F, 0.8F} * board.cellSize(),
                theme::white.faded(fire.strength), Quirks(fire.cell).angle()});
}

void drawSmoke(Canvas& canvas, const BoardLayout& board, std::span<const Blaze> fires, float time) {
    constexpr int puffs = 5;
    for (const Blaze& fire : fires) {
        Quirks quirks(fire.cell);
        const float phase = quirks.angle();
        const float length = quirks.between(0.9F, 1.5F);
        const float soot = quirks.between(0.1F, 0.24F);
        for (int puff = 0; puff < puffs; ++puff) {
            const float age = fractionOf(time * 0.3F + phase + toFloat(puff) / puffs);
            const Vec2 sway =
                wind.perpendicular() * (0.13F * age * std::sin(toFloat(puff) * 2.4F + phase));
            const float size = board.cellSize() * mix(0.4F, 1.05F, age);
            const float opacity = 0.85F * progress(age, 0, 0.15F) * (1 - age * age) * fire.strength;
            drawSprite(canvas, sheets::smoke,
                       {board.toStage(middleOf(fire.cell) + Vec2{0, -0.15F} +
                                      wind * (0.1F + length * age) + sway),
                        {size, size},
                        theme::white.dimmed(soot + 0.2F * age).faded(opacity),
                        age + toFloat(puff),
                        puff % sheets::smoke.frames()});
        }
    }
}

void drawFlames(Canvas& canvas, Vec2 at, float size, Cell cell, float time) {
    Quirks quirks(cell);
    // Small tongues round one large one, so that however they fall, a cell counts as one fire.
    const int small = 1 + quirks.below(3);
    float bearing = quirks.angle();
    for (int tongue = 0; tongue <= small; ++tongue) {
        const bool large = tongue == small;
        bearing += quirks.between(1.2F, 2.2F);
        const float height = large ? quirks.between(0.76F, 1) : quirks.between(0.3F, 0.48F);
        const float width = height * quirks.between(0.85F, 1.2F);
        const Vec2 root = Vec2::towards(bearing) * (large ? 0.09F : quirks.between(0.2F, 0.3F));
        const float phase = quirks.angle();
        const float breath = 1 + 0.1F * std::sin(time * 2.3F + phase * 5);
        drawSprite(canvas, sheets::flame,
                   {.at = at + (root + Vec2{0, 0.02F}) * size,
                    .size = Vec2{width, height} * (size * breath),
                    .angle = quirks.between(-0.1F, 0.5F),
                    .frame = frameOfLoop(sheets::flame, time / (0.6F + 0.7F * height) + phase)});
    }
}

void drawFires(Canvas& canvas, const BoardLayout& board, std::span<const Blaze> fires, float time) {
    for (const Blaze& fire : fires) {
        drawFlames(canvas, board.toStage(middleOf(fire.cell)), board.cellSize() * fire.strength,
                   fire.cell, time);
    }
    for (const Blaze& fire : fires) drawEmbers(canvas, board, fire, time);
}

}  // namespace battleship

#include "game/view/effects/sonar_sweep.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "game/present/timing/easing.hpp"
#include "game/view/effects/cell_border.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/sprites.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {
namespace {

constexpr Colour phosphor = Colour::hex(0x4DFF9A);
constexpr Colour hotPhosphor = Colour::hex(0xD2FFE0);
constexpr Colour scopeGlass = Colour::hex(0x02180F);

/// Shows pictures that are centred on one cell, through the window that a set of cells makes.
struct ScopeFace {
    const BoardLayout& board;
    std::vector<Cell> cells;
    Vec2 centre;

    /// In cells, to the furthest corner.
    float reach() const {
        float furthest = 0;
        for (const Cell cell : cells) {
            const Vec2 offset = middleOf(cell) - centre;
            furthest = std::max(
                furthest, Vec2{std::abs(offset.x) + 0.5F, std::abs(offset.y) + 0.5F}.length());
        }
        return furthest;
    }

    void show(Canvas& canvas, Image image, Colour colour, float radius = 1, float angle = 0) const {
        const Vec2 along = Vec2::towards(angle);
        std::vector<Vertex> triangles;
        for (const Cell cell : cells) {
            const auto corner = [&](float x, float y) {
                const Vec2 at = middleOf(cell) + Vec2{x, y} / 2;
                const Vec2 offset = (at - centre) / (2 * radius);
                return Vertex{board.toStage(at),
                              colour,
                              {0.5F + offset.dot(along), 0.5F + offset.dot(along.perpendicular())}};
            };
            addQuad(triangles, {corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)});
        }
        canvas.fill(triangles, image, image.name.empty() ? Blend::Normal : Blend::Add);
    }
};

}  // namespace

void drawSonarSweep(Canvas& canvas, const BoardLayout& board, const CellSet& area, Cell centre,
                    float seconds) {
    const float power =
        easeOut(progress(seconds, 0, 0.2F)) * easeInOut(progress(seconds, 1.3F, 1.02F));
    if (power <= 0) return;
    const Canvas::Layer layer(canvas, power);
    const CellSet shown = area & CellSet::wholeOf(board.grid());
    const ScopeFace face{board, shown.cells(), middleOf(centre)};
    const float radius = face.reach();

    face.show(canvas, {}, scopeGlass.faded(0.86F));
    face.show(canvas, sheets::glow.image, phosphor.faded(0.16F), radius * 1.2F);
    face.show(canvas, sheets::scope.image, phosphor.faded(0.8F),
              radius * mix(0.8F, 1, easeOut(progress(seconds, 0, 0.3F))));
    face.show(canvas, sheets::beam.image, theme::white, radius * 1.08F,
              seconds * 1.45F * fullTurn - pi / 2);
    for (const float sent : {0.05F, 0.55F}) {
        const float age = progress(seconds, sent, sent + 0.65F);
        if (age <= 0 || age >= 1) continue;
        face.show(canvas, sheets::ping.image, mix(hotPhosphor, phosphor, age).faded(1 - age * age),
                  radius * mix(0.06F, 1.15F, age));
    }

    const CellBorder bezel(board, shown, 0, 0.1F);
    bezel.glow(canvas, scopeGlass.faded(0.8F), 0.2F);
    bezel.stroke(canvas, scopeGlass, 0.13F);
    bezel.stroke(canvas, phosphor.dimmed(0.8F), 0.035F);
}

}  // namespace battleship

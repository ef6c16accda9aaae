#include "game/view/ocean/contact_marker.hpp"

#include <algorithm>
#include <cmath>

#include "game/view/effects/cell_border.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {
namespace {

constexpr Colour amber = Colour::hex(0xFFB238);

/// Hatching tells the inside from a hole, and doubles where two contacts overlap.
void hatchCells(Canvas& canvas, const BoardLayout& board, const CellSet& cells, Colour colour) {
    constexpr int lines = 3;
    for (const Cell cell : cells.cells()) {
        const Rect area = board.areaOf(cell);
        for (int line = 0; line < 2 * lines; ++line) {
            const float sum = (toFloat(line) + 0.5F) / lines;
            const float high = std::min(sum, 1.0F);
            strokeLine(canvas, area.at(sum - high, high), area.at(high, sum - high), colour,
                       0.03F * area.width);
        }
    }
}

}  // namespace

void drawContact(Canvas& canvas, const BoardLayout& board, const CellSet& cells, float time) {
    const float pulse = 0.5F + 0.5F * std::sin(time * 2.6F);
    const CellBorder border(board, cells, 0.03F, 0.18F);
    hatchCells(canvas, board, cells, amber.faded(mix(0.2F, 0.3F, pulse)));
    border.glow(canvas, amber.faded(mix(0.25F, 0.5F, pulse)), 0.2F);
    // The dark casing keeps the line clear on pale fog and on the heat map.
    border.stroke(canvas, theme::abyss.faded(0.75F), 0.1F);
    border.stroke(canvas, mix(amber, theme::white, 0.4F * pulse), 0.042F);
}

void drawQuestionMarks(Canvas& canvas, const BoardLayout& board, const CellSet& cells) {
    for (const Cell cell : cells.cells()) {
        const Vec2 at = board.areaOf(cell).centre();
        fillDisc(canvas, at, board.cellSize() * 0.26F, theme::abyss.faded(0.65F));
        canvas.text("?", at, theme::label.sized(board.cellSize() * 0.42F).in(amber).centred());
    }
}

}  // namespace battleship

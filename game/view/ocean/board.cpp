#include "game/view/ocean/board.hpp"

#include "game/view/paint/shapes.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {
namespace {

void drawGridLines(Canvas& canvas, const BoardLayout& board) {
    const Rect& water = board.water();
    const Colour line = theme::foam.faded(0.3F);
    for (int x = 1; x < board.grid().width; ++x) {
        const float at = board.areaOf(Cell{x, 0}).x;
        drawRule(canvas, {at, water.y}, {at, water.bottom()}, line);
    }
    for (int y = 1; y < board.grid().height; ++y) {
        const float at = board.areaOf(Cell{0, y}).y;
        drawRule(canvas, {water.x, at}, {water.right(), at}, line);
    }
}

void drawAimLines(Canvas& canvas, const BoardLayout& board, Cell aim) {
    const Rect& water = board.water();
    const Rect cell = board.areaOf(aim);
    for (const Rect& lane : {Rect{water.x, cell.y, water.width, cell.height},
                             Rect{cell.x, water.y, cell.width, water.height}}) {
        fillRect(canvas, lane, theme::navy.faded(0.14F));
        strokeRounded(canvas, lane, 0, theme::brightBrass.faded(0.7F));
    }
}

}  // namespace

void drawGrid(Canvas& canvas, const BoardLayout& board, const BoardLook& look) {
    canvas.shelterSea(board.water());
    drawGridLines(canvas, board);
    if (look.aim) drawAimLines(canvas, board, *look.aim);
}

}  // namespace battleship

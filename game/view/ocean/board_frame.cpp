#include "game/view/ocean/board_frame.hpp"

#include <string>

#include "game/view/paint/shapes.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {
namespace {

void drawCoordinates(Canvas& canvas, const BoardLayout& board, const BoardLook& look) {
    const Vec2 lane = board.water().topLeft() - Vec2{1, 1} * (BoardLayout::labelMargin / 2);
    const auto style = [&](bool lit) {
        return theme::figures.sized(board.cellSize() < 28 ? 11 : 12)
            .centred()
            .in(lit ? theme::brightBrass : theme::mist);
    };
    for (int x = 0; x < board.grid().width; ++x) {
        canvas.text(columnName(x, look.notation), {board.areaOf(Cell{x, 0}).centre().x, lane.y},
                    style(look.aim && look.aim->x == x));
    }
    for (int y = 0; y < board.grid().height; ++y) {
        canvas.text(std::to_string(y + 1), {lane.x, board.areaOf(Cell{0, y}).centre().y},
                    style(look.aim && look.aim->y == y));
    }
}

}  // namespace

void drawFrame(Canvas& canvas, const BoardLayout& board, const BoardLook& look) {
    const Rect frame = board.frame();
    drawHalo(canvas, frame, theme::corner, 12,
             mix(theme::abyss.faded(0.3F), look.edge.faded(0.5F), look.attention));
    fillFrame(canvas, frame, theme::corner, board.water(), theme::panel);
    strokeRounded(canvas, frame, theme::corner,
                  mix(theme::foam.faded(0.2F), look.edge, look.attention), 1 + look.attention);
    drawCoordinates(canvas, board, look);
}

}  // namespace battleship

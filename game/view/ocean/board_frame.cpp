#include "game/view/ocean/board_frame.hpp"

#include <string>

#include "game/view/paint/fittings.hpp"
#include "game/view/paint/materials.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {
namespace {

void drawCoordinates(Canvas& canvas, const BoardLayout& board, const BoardLook& look) {
    const Vec2 lane = board.water().topLeft() - Vec2{1, 1} * (BoardLayout::labelMargin / 2 - 0.5F);
    const TextStyle style = theme::figures.sized(board.cellSize() < 28 ? 12 : 14).centred();
    const auto label = [&](const std::string& name, Vec2 at, bool aimed) {
        if (aimed) fillRounded(canvas, Rect::around(at, {20, 18}), 3, theme::ivory);
        canvas.text(name, at, style.in(aimed ? theme::ink : theme::foam));
    };
    for (int x = 0; x < board.grid().width; ++x)
        label(columnName(x, look.notation), {board.areaOf(Cell{x, 0}).centre().x, lane.y},
              look.aim && look.aim->x == x);
    for (int y = 0; y < board.grid().height; ++y)
        label(std::to_string(y + 1), {lane.x, board.areaOf(Cell{0, y}).centre().y},
              look.aim && look.aim->y == y);
}

}  // namespace

void drawFrame(Canvas& canvas, const BoardLayout& board, const BoardLook& look) {
    const Rect frame = board.frame();
    drawSteelFrame(canvas, frame, board.water(),
                   mix(theme::hazeGrey, look.edge.dimmed(0.46F), 0.9F * look.attention));
    if (look.attention > 0) {
        drawHalo(canvas, board.water(), 0, 7, look.edge.faded(0.5F * look.attention));
        strokeRounded(canvas, board.water().inset(-3), 2, look.edge.faded(look.attention), 3);
    }
    drawLamp(canvas, frame.topLeft() + Vec2{13, 13}, 13, look.edge, look.attention);
    drawCoordinates(canvas, board, look);
}

}  // namespace battleship

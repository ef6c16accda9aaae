#include "game/present/layout/screen_layout.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace battleship::layout {
namespace {

constexpr float besideBoard = 16;

/// A square board, and the rest of `area` beside or below it.
std::pair<Rect, Rect> boardAndConsole(Rect area, bool tall, Vec2 leastConsole,
                                      float widestConsole) {
    if (tall) {
        const float side = std::min(area.width, area.height - leastConsole.y - besideBoard);
        Rect both = centred(area, {area.width, side + besideBoard + 1.3F * leastConsole.y});
        return {centred(both.cutTop(side, besideBoard), {side, side}), both};
    }
    const float side = std::min(area.height, area.width - leastConsole.x - besideBoard);
    Rect both = centred(area, {side + besideBoard + widestConsole, 1.3F * side});
    return {centred(both.cutLeft(side, besideBoard), {side, side}), both};
}

}  // namespace

Title::Title(const Rect& screen, int choiceCount) {
    constexpr float markAspect = 2.75F;
    const float choicesHeight = 26 + (choiceCount > 5 ? 54.0F : 62.0F) * toFloat(choiceCount);
    Rect sea = screen.topPart(Page{screen}.bottomRail.y - screen.y).inset(0, 12);
    if (isTall(screen)) {
        sea = sea.inset(0, 24);
        mark = centred(sea.cutTop(300, 10), {300 * markAspect, 300});
        orders = centred(sea.cutTop(80), {680, 80});
        choices = centred(sea.cutBottom(choicesHeight), {520, choicesHeight});
        convoy = sea;
        return;
    }
    Rect column =
        centred(sea, {std::min(sea.width, 1560.0F) - 80, 300 + choicesHeight}).leftPart(520);
    convoy = sea.rightPart(sea.right() - column.right() + 30);
    const float markHeight =
        std::min(column.width / markAspect, column.height - choicesHeight - 108);
    mark = centred(column.cutTop(markHeight, 8), {markHeight * markAspect, markHeight});
    orders = column.cutTop(86, 14).inset(30, 0);
    choices = column.inset(30, 0);
}

Deployment::Deployment(const Rect& screen) {
    const Page page{screen};
    const bool tall = isTall(screen);
    std::tie(board, console) = boardAndConsole(
        page.body.topPart(screen.bottom() - 12 - page.body.y), tall, {480, 400}, 600);
    dock = console.inset(16);
    Rect orders = tall ? dock.cutRight(440, 16) : dock.cutBottom(214, 10);
    confirm = orders.cutBottom(tall ? 60 : 48, 12);
    menu = confirm.cutLeft(140, 8);
    tools = orders.cutBottom(tall ? 112 : 84, 12);
    advice = orders;
}

Debrief::Debrief(const Rect& screen) {
    constexpr float legendHeight = 44;
    const bool tall = isTall(screen);
    std::tie(board, console) = boardAndConsole(Page{screen}.body, tall, {520, 540}, 760);
    legend = board.cutBottom(legendHeight).inset(legendHeight / 2, 0);
    board = board.inset(legendHeight / 2, 0);
    if (!tall) console.cutLeft(-legendHeight / 2);
    chart = console.inset(16);
    sides = chart.cutTop(40, 10);
    scores = chart.cutTop(92, 32);
    costliest = chart.cutTop(40, 10);
    shot = chart.cutTop(108, 10);
}

Tiles::Tiles(const Rect& area, int count, float aspect, float gap)
    : area_(area), count_(count), gap_(gap) {
    float widest = 0;
    for (int columns = 1; columns <= count; ++columns) {
        const Rect tile = area.column(0, columns, gap).row(0, (count - 1) / columns + 1, gap);
        if (const float width = std::min(tile.width, tile.height * aspect); width > widest) {
            widest = width;
            columns_ = columns;
        }
    }
}

Rect Tiles::operator[](int index) const {
    const int row = index / columns_;
    const Rect tile =
        area_.column(index % columns_, columns_, gap_).row(row, (count_ - 1) / columns_ + 1, gap_);
    const int vacant = std::max(0, (row + 1) * columns_ - count_);
    return tile.moved({toFloat(vacant) * (tile.width + gap_) / 2, 0});
}

}  // namespace battleship::layout

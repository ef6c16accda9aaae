#include "game/view/ocean/heat_map.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>

#include <fmt/format.h>

#include "game/present/timing/easing.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/sprites.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {
namespace {

constexpr float faintestHeat = 0.005F;

void drawHeatLight(Canvas& canvas, Vec2 at, float cellSize, float chance) {
    // Most chances are low, so most of the scale is spent on them.
    const float heat = std::pow(progress(chance, 0, 0.45F), 0.8F);
    const Colour colour =
        mix(Colour::hex(0x58D8FF), Colour::hex(0xFFE27A), progress(chance, 0.1F, 0.26F));
    drawSprite(
        canvas, {{"sea/light"}},
        {at, Vec2{1, 1} * (cellSize * mix(0.4F, 1.7F, heat)), colour.faded(mix(0.08F, 1, heat))});
}

/// Five at most, and of cells that tie either all or none.
std::vector<Cell> likeliestOf(const Odds& odds, std::vector<Cell> cells) {
    constexpr std::size_t most = 5;
    const auto percent = [&](Cell cell) { return std::lround(100 * odds.chanceAt(cell)); };
    std::ranges::sort(cells, std::greater(), percent);
    const long passedOver = cells.size() > most ? percent(cells[most]) : 0;
    std::erase_if(cells, [&](Cell cell) { return percent(cell) <= passedOver; });
    return cells;
}

}  // namespace

void HeatMap::update(float seconds, const Odds* odds, const Observation& seen) {
    const float share = closingShare(seconds, 0.3F);
    presence_ = mix(presence_, odds != nullptr ? 1 : 0, share);
    if (odds == nullptr) return;
    grid_ = seen.rules().grid;
    chances_.resize(static_cast<std::size_t>(grid_.width) * grid_.height);
    for (const Cell cell : CellSet::wholeOf(grid_).cells()) {
        float& chance = chances_[cell.y * grid_.width + cell.x];
        chance = mix(chance, seen.open().contains(cell) ? toFloat(odds->chanceAt(cell)) : 0, share);
    }
    likeliest_ = likeliestOf(*odds, seen.open().cells());
}

void HeatMap::drawLights(Canvas& canvas, const BoardLayout& board) const {
    if (!isShown()) return;
    const Canvas::Layer layer(canvas, presence_);
    fillRect(canvas, board.water(), theme::navy.faded(mix(0.4F, 0.2F, canvas.daylight().darkness)));
    for (const Cell cell : CellSet::wholeOf(grid_).cells()) {
        if (chanceAt(cell) > faintestHeat)
            drawHeatLight(canvas, board.areaOf(cell).centre(), board.cellSize(), chanceAt(cell));
    }
}

void HeatMap::drawFigures(Canvas& canvas, const BoardLayout& board) const {
    if (!isShown()) return;
    const Canvas::Layer layer(canvas, presence_);
    for (const Cell cell : likeliest_) {
        const Rect tab =
            Rect::around(board.areaOf(cell).centre(), {std::min(board.cellSize(), 34.0F), 17});
        fillRounded(canvas, tab, 3, theme::brightBrass);
        drawInside(canvas, fmt::format("{:.0f}%", 100 * chanceAt(cell)), tab,
                   theme::figures.sized(13).in(theme::ink).centred());
    }
}

void drawHeatLegend(Canvas& canvas, const Rect& bar) {
    constexpr std::array percents{5, 15, 25, 50};
    for (int index = 0; index < std::ssize(percents); ++index) {
        const Vec2 at = bar.column(index, percents.size()).centre();
        drawHeatLight(canvas, at, 18, toFloat(percents[index]) / 100);
        canvas.text(fmt::format("{}%", percents[index]), at + Vec2{0, 18},
                    theme::note.sized(12).centred());
    }
}

}  // namespace battleship

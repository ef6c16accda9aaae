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

struct HeatStep {
    /// The least chance that it stands for.
    int percent;
    /// As a share of a cell.
    float size;
    Colour colour;
};

/// Most chances are low, so most of the scale is spent on them.
constexpr std::array<HeatStep, 5> heatSteps{{{1, 0.14F, Colour::hex(0x58C8F0).faded(0.45F)},
                                             {10, 0.27F, Colour::hex(0x58C8F0).faded(0.5F)},
                                             {15, 0.42F, Colour::hex(0x8CE0D8).faded(0.55F)},
                                             {20, 0.6F, Colour::hex(0xFFDC70).faded(0.8F)},
                                             {40, 0.88F, Colour::hex(0xFFEFA8)}}};

void drawHeatLight(Canvas& canvas, Vec2 at, float cellSize, const HeatStep& step) {
    constexpr float withHalo = 1.5F;
    drawSprite(canvas, {{"sea/light"}},
               {at, Vec2{1, 1} * (cellSize * step.size * withHalo), step.colour});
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
        const auto above = std::ranges::upper_bound(heatSteps, std::lround(100 * chanceAt(cell)),
                                                    {}, &HeatStep::percent);
        if (above != heatSteps.begin())
            drawHeatLight(canvas, board.areaOf(cell).centre(), board.cellSize(), *std::prev(above));
    }
}

void HeatMap::drawFigures(Canvas& canvas, const BoardLayout& board, const CellSet& ships) const {
    if (!isShown()) return;
    const Canvas::Layer layer(canvas, presence_);
    for (const Cell cell : likeliest_) {
        if (ships.contains(cell)) continue;
        const Rect tab =
            Rect::around(board.areaOf(cell).centre(), {std::min(board.cellSize(), 34.0F), 17});
        fillRounded(canvas, tab, 3, heatSteps.back().colour);
        drawInside(canvas, fmt::format("{:.0f}%", 100 * chanceAt(cell)), tab,
                   theme::figures.sized(13).in(theme::ink).centred());
    }
}

void drawHeatLegend(Canvas& canvas, const Rect& bar) {
    for (int index = 0; index < std::ssize(heatSteps); ++index) {
        const Vec2 at = bar.column(index, heatSteps.size()).centre();
        drawHeatLight(canvas, at, 24, heatSteps[index]);
        canvas.text(fmt::format("{}%", heatSteps[index].percent), at + Vec2{0, 18},
                    theme::note.sized(11).centred());
    }
}

}  // namespace battleship

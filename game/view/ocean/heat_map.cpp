#include "game/view/ocean/heat_map.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>

#include <fmt/format.h>

#include "game/present/timing/easing.hpp"
#include "game/present/wording/number_words.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {
namespace {

struct HeatStop {
    float chance;
    Colour colour;
};

/// Most chances are low, so most of the scale is spent on them.
constexpr std::array<HeatStop, 5> heatScale{{{0, Colour::hex(0x030C16).faded(0.72F)},
                                             {0.1F, Colour::hex(0x1E2F62).faded(0.62F)},
                                             {0.2F, Colour::hex(0x7C6C9C).faded(0.72F)},
                                             {0.4F, Colour::hex(0xF0C04C).faded(0.86F)},
                                             {1, Colour::hex(0xFFF4C8).faded(0.92F)}}};

Colour heatColour(float chance) {
    std::size_t upper = 1;
    while (upper + 1 < heatScale.size() && heatScale[upper].chance < chance) ++upper;
    const HeatStop& low = heatScale[upper - 1];
    const HeatStop& high = heatScale[upper];
    return mix(low.colour, high.colour, progress(chance, low.chance, high.chance));
}

/// A place where the glow is cut along one axis, in cells, and the cell whose colour it has there.
struct GlowCut {
    float at;
    int cell;
};

/// The middle of each cell is evenly lit, so that it can be read, and its edges melt together.
std::vector<GlowCut> glowCuts(int cells) {
    constexpr float melt = 0.09F;
    std::vector<GlowCut> cuts;
    for (int cell = 0; cell < cells; ++cell) {
        cuts.push_back({toFloat(cell) + (cell == 0 ? 0 : melt), cell});
        cuts.push_back({toFloat(cell + 1) - (cell + 1 == cells ? 0 : melt), cell});
    }
    return cuts;
}

/// Four at most, and of cells that tie either all or none.
std::vector<Cell> likeliestOf(const Odds& odds, std::vector<Cell> cells) {
    constexpr std::ptrdiff_t most = 4;
    const auto percent = [&](Cell cell) { return std::lround(100 * odds.chanceAt(cell)); };
    long passedOver = 0;
    if (std::ssize(cells) > most) {
        std::ranges::nth_element(cells, cells.begin() + most, std::greater(), percent);
        passedOver = percent(cells[most]);
    }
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
    const auto corner = [&](const GlowCut& x, const GlowCut& y) {
        return Vertex{board.toStage({x.at, y.at}), heatColour(chanceAt({x.cell, y.cell}))};
    };
    const std::vector<GlowCut> xs = glowCuts(grid_.width);
    const std::vector<GlowCut> ys = glowCuts(grid_.height);
    std::vector<Vertex> triangles;
    for (std::size_t y = 1; y < ys.size(); ++y) {
        for (std::size_t x = 1; x < xs.size(); ++x)
            addQuad(triangles, {corner(xs[x - 1], ys[y - 1]), corner(xs[x], ys[y - 1]),
                                corner(xs[x], ys[y]), corner(xs[x - 1], ys[y])});
    }
    canvas.fill(triangles, {}, Blend::Normal);
}

void HeatMap::drawFigures(Canvas& canvas, const BoardLayout& board, const CellSet& ships) const {
    if (!isShown()) return;
    const Canvas::Layer layer(canvas, presence_);
    for (const Cell cell : likeliest_) {
        if (ships.contains(cell)) continue;
        const float chance = chanceAt(cell);
        drawInside(canvas, percentage(chance), board.areaOf(cell),
                   theme::figures.in(chance > 0.27F ? theme::ink : theme::white).centred());
    }
}

void drawHeatLegend(Canvas& canvas, const Rect& area) {
    constexpr int spans = heatScale.size() - 1;
    const Rect bar = area.inset(8, 0).moved({-3, 0});
    fillRect(canvas, bar, theme::deepSea);
    for (int span = 0; span < spans; ++span)
        fillAcross(canvas, bar.column(span, spans), heatScale[span].colour,
                   heatScale[span + 1].colour);
    strokeRounded(canvas, bar, 0, theme::foam.faded(0.4F));
    for (int stop = 0; stop <= spans; ++stop) {
        const float chance = heatScale[stop].chance;
        // With no space in any language, since the panel has none to spare.
        canvas.text(fmt::format("{:.0f}{}", 100 * chance, stop == spans ? "%" : ""),
                    bar.at(toFloat(stop) / spans, 1) + Vec2{0, 11},
                    theme::note.sized(12).centred());
    }
}

}  // namespace battleship

#include "game/view/ocean/heat_map.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "game/present/timing/easing.hpp"
#include "game/view/ocean/contours.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {
namespace {

struct HeatStop {
    float chance;
    Colour colour;
};

/// Most chances are low, so most of the scale is spent on them.
constexpr std::array<HeatStop, 5> heatStops{{{0, Colour::hex(0x2FC88A).faded(0)},
                                             {0.1F, Colour::hex(0x3CD884).faded(0.08F)},
                                             {0.2F, Colour::hex(0x86EC62).faded(0.28F)},
                                             {0.4F, Colour::hex(0xDCF65A).faded(0.56F)},
                                             {1, Colour::hex(0xFFFDD0).faded(0.85F)}}};
constexpr std::array heatContours{0.1F, 0.15F, 0.2F, 0.3F, 0.4F, 0.7F};

Colour contourColour(float chance) {
    Colour colour = mix(heatColour(chance), theme::white, 0.25F);
    colour.alpha = mix(0.4F, 0.95F, progress(chance, 0.1F, 0.3F));
    return colour;
}

void drawHeatGlow(Canvas& canvas, const BoardLayout& board, const SmoothField& field) {
    constexpr float faintest = 0.02F;
    const auto vertex = [&](const SmoothField::Sample& sample) {
        return Vertex{board.toStage(sample.at), heatColour(sample.value)};
    };
    std::vector<Vertex> triangles;
    for (const SmoothField::Square& square : field.squares()) {
        if (std::ranges::max(square, {}, &SmoothField::Sample::value).value < faintest) continue;
        addQuad(triangles,
                {vertex(square[0]), vertex(square[1]), vertex(square[2]), vertex(square[3])});
    }
    canvas.fill(triangles, {}, Blend::Normal);
}

void drawHeatContours(Canvas& canvas, const BoardLayout& board, const SmoothField& field) {
    const float halfWidth = std::max(1.5F, 1.5F / canvas.viewport().pixelsPerUnit());
    std::vector<Vertex> triangles;
    for (const float level : heatContours) {
        const Colour colour = contourColour(level);
        for (const SmoothField::Segment& segment : field.contour(level)) {
            const Vec2 from = board.toStage(segment[0]);
            const Vec2 to = board.toStage(segment[1]);
            const Vec2 across = (to - from).normalised().perpendicular() * halfWidth;
            addQuad(triangles, {Vertex{from - across, colour, {0, 0}},
                                {to - across, colour, {1, 0}},
                                {to + across, colour, {1, 1}},
                                {from + across, colour, {0, 1}}});
        }
    }
    canvas.fill(triangles, {"sea/contour", true}, Blend::Normal);
}

}  // namespace

Colour heatColour(float chance) {
    std::size_t above = 1;
    while (above + 1 < heatStops.size() && chance > heatStops[above].chance) ++above;
    const HeatStop& low = heatStops[above - 1];
    const HeatStop& high = heatStops[above];
    return mix(low.colour, high.colour, progress(chance, low.chance, high.chance));
}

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
}

void HeatMap::draw(Canvas& canvas, const BoardLayout& board) const {
    if (presence_ < 0.01F) return;
    const Canvas::Layer layer(canvas, presence_);
    // A software renderer pays for every small triangle, and a glow needs fewer than a line.
    drawHeatGlow(canvas, board, {grid_, chances_, 2});
    drawHeatContours(canvas, board, {grid_, chances_, 6});
}

void drawHeatLegend(Canvas& canvas, const Rect& bar) {
    constexpr int spans = heatStops.size() - 1;
    fillRect(canvas, bar, theme::deepSea);
    for (int span = 0; span < spans; ++span)
        fillAcross(canvas, bar.column(span, spans), heatStops[span].colour,
                   heatStops[span + 1].colour);
    strokeRounded(canvas, bar, 0, theme::hairline);
    for (int stop = 0; stop <= spans; ++stop) {
        const Align inner = stop == spans ? Align::Right : Align::Centre;
        canvas.text(fmt::format("{:.0f}{}", heatStops[stop].chance * 100, stop == spans ? "%" : ""),
                    bar.at(toFloat(stop) / spans, 1) + Vec2{stop == spans ? 14.0F : 0, 11},
                    theme::note.sized(12).aligned(stop == 0 ? Align::Left : inner));
    }
}

}  // namespace battleship

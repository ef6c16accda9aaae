#include "game/view/ocean/heat_map.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "game/present/timing/easing.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {
namespace {

struct HeatStop {
    float chance;
    Colour colour;
};

/// Most chances are low, so most of the scale is spent on them.
constexpr std::array<HeatStop, 5> heatStops{{{0, Colour::hex(0x030814).faded(0.75F)},
                                             {0.1F, Colour::hex(0x16428F).faded(0.62F)},
                                             {0.22F, Colour::hex(0x62A8F0).faded(0.7F)},
                                             {0.4F, Colour::hex(0xFBCF62).faded(0.9F)},
                                             {1, Colour::hex(0xFFFBE8).faded(0.95F)}}};

Colour heatColour(float chance) {
    Colour colour = heatStops.front().colour;
    for (std::size_t stop = 1; stop < heatStops.size(); ++stop) {
        colour = mix(colour, heatStops[stop].colour,
                     progress(chance, heatStops[stop - 1].chance, heatStops[stop].chance));
    }
    return colour;
}

}  // namespace

void HeatMap::update(float seconds, const Odds* odds, const Observation& seen) {
    if (patches_.empty()) {
        for (const Cell cell : CellSet::wholeOf(seen.rules().grid).cells())
            patches_.push_back({cell});
    }
    const float share = closingShare(seconds, 0.3F);
    for (Patch& patch : patches_) {
        const bool shown = odds != nullptr && seen.open().contains(patch.cell);
        if (shown) patch.heat = mix(patch.heat, toFloat(odds->chanceAt(patch.cell)), share);
        patch.presence = mix(patch.presence, shown ? 1 : 0, share);
    }
}

void HeatMap::draw(Canvas& canvas, const BoardLayout& board) const {
    for (const Patch& patch : patches_) {
        if (patch.presence > 0.01F)
            fillRect(canvas, board.areaOf(patch.cell),
                     heatColour(patch.heat).faded(patch.presence));
    }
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

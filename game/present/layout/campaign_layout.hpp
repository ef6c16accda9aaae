#pragma once

#include "game/media/geometry.hpp"

namespace battleship::layout {

/// Something large to choose from, with a sheet about the choice beside it or below it.
struct ChartAndSheet {
    /// `aspect` is the chart's width over its height.
    ChartAndSheet(const Rect& screen, float aspect);

    Rect chart;
    Rect sheet;
};

/// A sheet's two halves: one above the other, or side by side if it is wide.
struct SheetHalves {
    /// `share` is the first's, when they are one above the other.
    SheetHalves(const Rect& sheet, float share);

    Rect first;
    Rect second;
};

}  // namespace battleship::layout

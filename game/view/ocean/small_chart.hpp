#pragma once

#include "game/media/canvas.hpp"
#include "game/present/playback/shown_battle.hpp"
#include "game/view/ocean/islands.hpp"

namespace battleship {

/// A still picture of one side's waters, small enough for a card: its land, whatever ships are on
/// show, and the shots that have fallen there.
class SmallChart {
public:
    explicit SmallChart(ShownOcean ocean);
    /// Before any shot.
    SmallChart(const SharedRules& rules, Side side, const Fleet& fleet);

    /// As large as fits in `area`.
    BoardLayout boardIn(const Rect& area) const;
    void draw(Canvas& canvas, const Rect& area) const;

private:
    ShownOcean ocean_;
    Islands islands_;
};

}  // namespace battleship

#pragma once

#include <string_view>

#include "game/media/canvas.hpp"
#include "game/present/playback/shown_battle.hpp"

namespace battleship {

/// Each side's supply, which runs up and down to what is on show.
class SupplyPanels {
public:
    void update(float seconds, const ShownBattle& shown);

    /// A title, the figure, and a gauge. With `weapons`, also an icon for each: lit if it can be
    /// paid for, and struck out if it is lost.
    void draw(Canvas& canvas, Rect area, const ShownBattle& shown, Side side,
              std::string_view title, Colour colour, bool weapons) const;

private:
    PerSide<float> level_{};
};

}  // namespace battleship

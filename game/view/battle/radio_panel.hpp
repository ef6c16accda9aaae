#pragma once

#include "engine/rules/side.hpp"
#include "game/media/canvas.hpp"
#include "game/present/wording/nameplate.hpp"
#include "game/present/wording/radio.hpp"

namespace battleship {

/// Each side's latest remark, typed on a signal slip.
class RadioPanel {
public:
    /// Tells which sides have just spoken.
    PerSide<bool> update(float seconds, const PerSide<Remark>& messages);
    void draw(Canvas& canvas, const Rect& area, Side side, const Nameplate& speaker) const;

private:
    PerSide<Remark> messages_;
    PerSide<float> ages_{};
};

}  // namespace battleship

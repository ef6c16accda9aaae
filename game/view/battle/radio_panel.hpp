#pragma once

#include "engine/rules/side.hpp"
#include "game/media/canvas.hpp"
#include "game/present/wording/radio.hpp"

namespace battleship {

/// Each side's latest remark, which slides in and then dims.
class RadioPanel {
public:
    void update(float seconds, const PerSide<Remark>& messages);
    void draw(Canvas& canvas, const Rect& area) const;

private:
    PerSide<Remark> messages_;
    PerSide<float> ages_{};
};

}  // namespace battleship

#pragma once

#include <string>

#include "engine/rules/side.hpp"
#include "game/media/canvas.hpp"

namespace battleship {

/// Each side's latest remark, which slides in and then dims.
class RadioPanel {
public:
    void update(float seconds, const PerSide<std::string>& messages);
    void draw(Canvas& canvas, const Rect& area) const;

private:
    PerSide<std::string> messages_;
    PerSide<float> ages_{};
};

}  // namespace battleship

#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>

#include "engine/analysis/debrief.hpp"
#include "game/view/widgets/widget.hpp"

namespace battleship {

/// A bar for each shot's chance, in front of one for the best on offer. It selects a shot.
class ShotChart final : public Widget {
public:
    ShotChart(const Rect& area, std::function<const Debrief&()> debrief, std::size_t& selected)
        : Widget(area), debrief_(std::move(debrief)), selected_(selected) {}

    void draw(Canvas& canvas) const override;
    void dragTo(Vec2 point) override;
    bool nudge(int direction) override;

private:
    Rect plot() const {
        return {area().x + 58, area().y + 36, area().width - 74, area().height - 58};
    }
    int slots() const { return std::max(20, static_cast<int>(debrief_().shots.size())); }
    void select(int place);

    std::function<const Debrief&()> debrief_;
    std::size_t& selected_;
};

}  // namespace battleship

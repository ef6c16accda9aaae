#pragma once

#include "game/present/layout/pages.hpp"
#include "game/view/widgets/widget.hpp"

namespace battleship {

/// Turns the pages of a list. It hides itself when there is only one.
class Pager final : public Widget {
public:
    Pager(const Rect& area, Pages& pages);

    void draw(Canvas& canvas) const override;
    void dragTo(Vec2 point) override { direction_ = point.x < area().at(0.3F, 0).x ? -1 : 1; }
    void activate() override { pages_.turn(std::exchange(direction_, 1)); }
    bool nudge(int direction) override;

private:
    Pages& pages_;
    int direction_ = 1;
};

}  // namespace battleship

#pragma once

#include "game/view/widgets/widget.hpp"

namespace battleship {

/// A number between a minus and a plus.
class Stepper final : public Widget {
public:
    Stepper(const Rect& area, int& value, int lowest, int highest)
        : Widget(area), value_(value), lowest_(lowest), highest_(highest) {}

    void draw(Canvas& canvas) const override;
    void dragTo(Vec2 point) override { direction_ = point.x < area().centre().x ? -1 : 1; }
    /// Enter counts up, and starts again from the bottom.
    void activate() override;
    bool nudge(int direction) override;

private:
    int& value_;
    int lowest_;
    int highest_;
    /// The half that the pointer is held on, or 0.
    int direction_ = 0;
};

}  // namespace battleship

#pragma once

#include "game/view/widgets/widget.hpp"

namespace battleship {

/// Sets a percentage.
class Slider final : public Widget {
public:
    Slider(const Rect& area, int& percent)
        : Widget(area), percent_(percent), shown_(toFloat(percent)) {}

    void draw(Canvas& canvas) const override;
    void dragTo(Vec2 point) override;
    bool nudge(int direction) override;
    void update(float seconds) override {
        shown_ = mix(shown_, toFloat(percent_), closingShare(seconds, 0.08F));
    }

private:
    Rect track() const;

    int& percent_;
    float shown_;
};

}  // namespace battleship

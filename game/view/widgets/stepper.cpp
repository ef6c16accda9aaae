#include "game/view/widgets/stepper.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "game/view/paint/materials.hpp"
#include "game/view/paint/sprites.hpp"

namespace battleship {

void Stepper::draw(Canvas& canvas) const {
    const Canvas::Layer layer(canvas, enabled() ? 1 : 0.35F);
    drawGlass(canvas, area());
    for (const int direction : {-1, 1}) {
        const Rect key =
            (direction < 0 ? area().leftPart(area().height) : area().rightPart(area().height))
                .inset(2);
        const bool open = value_ != (direction < 0 ? lowest_ : highest_);
        drawKey(canvas, key, open ? theme::keyPaint(hover.value()) : theme::steel);
        drawIcon(canvas, direction < 0 ? "minus" : "plus", key.centre(), 16,
                 theme::foam.faded(open ? 1 : 0.3F));
    }
    canvas.text(std::to_string(value_), area().centre(), theme::figures.sized(17).centred());
}

void Stepper::activate() {
    if (direction_ != 0) {
        nudge(std::exchange(direction_, 0));
    } else {
        value_ = value_ < highest_ ? value_ + 1 : lowest_;
    }
}

bool Stepper::nudge(int direction) {
    value_ = std::clamp(value_ + direction, lowest_, highest_);
    return true;
}

}  // namespace battleship

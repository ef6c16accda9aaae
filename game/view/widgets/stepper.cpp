#include "game/view/widgets/stepper.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "game/view/paint/shapes.hpp"
#include "game/view/paint/sprites.hpp"

namespace battleship {

void Stepper::draw(Canvas& canvas) const {
    const Canvas::Layer layer(canvas, enabled() ? 1 : 0.35F);
    fillRounded(canvas, area(), theme::corner, theme::abyss.faded(0.7F));
    for (const int direction : {-1, 1}) {
        const Rect key =
            (direction < 0 ? area().leftPart(area().height) : area().rightPart(area().height))
                .inset(3);
        const bool open = value_ != (direction < 0 ? lowest_ : highest_);
        fillRounded(
            canvas, key, theme::tight,
            mix(theme::slate, theme::sides.blue, 0.25F * hover.value()).faded(open ? 1 : 0.35F));
        drawIcon(canvas, direction < 0 ? "minus" : "plus", key.centre(), 16,
                 theme::foam.faded(open ? 1 : 0.3F));
    }
    strokeRounded(canvas, area(), theme::corner, theme::foam.faded(0.16F + 0.3F * hover.value()));
    canvas.text(std::to_string(value_), area().centre(), theme::figures.sized(15).centred());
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

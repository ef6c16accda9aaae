#include "game/view/widgets/selector.hpp"

#include <algorithm>

#include "game/view/paint/materials.hpp"
#include "game/view/paint/text_fitting.hpp"

namespace battleship {

int Selector::chosen() const {
    for (int index = 0; index < count(); ++index) {
        if (segments_[index].isChosen()) return index;
    }
    return -1;
}

void Selector::dragTo(Vec2 point) {
    pointedAt_ =
        std::min(count() - 1,
                 static_cast<int>(progress(point.x, area().x, area().right()) * toFloat(count())));
}

void Selector::activate() {
    // A click takes the segment under it, and Enter the next.
    const int index = pointedAt_.value_or((chosen() + 1) % count());
    pointedAt_.reset();
    segments_[index].choose();
}

bool Selector::nudge(int direction) {
    segments_[std::clamp(chosen() + direction, 0, count() - 1)].choose();
    return true;
}

void Selector::draw(Canvas& canvas) const {
    drawGlass(canvas, area(), theme::glass.dimmed(1 + 0.6F * hover.value()));
    const Rect first = area().column(0, count());
    if (chosen() >= 0)
        drawKey(canvas, first.moved({first.width * std::max(0.0F, lamp_), 0}).inset(2),
                theme::ivory);
    for (int index = 0; index < count(); ++index) {
        const float lit = chosen() < 0 ? 0 : 1 - std::min(1.0F, std::abs(lamp_ - toFloat(index)));
        drawInside(canvas, segments_[index].label,
                   area().column(index, count()).inset(theme::tight, 0),
                   theme::label.sized(15).centred().in(mix(theme::foam, theme::ink, lit)));
    }
}

}  // namespace battleship

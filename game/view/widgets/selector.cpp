#include "game/view/widgets/selector.hpp"

#include <algorithm>

#include "game/view/paint/shapes.hpp"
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
    segments_[std::exchange(pointedAt_, std::nullopt).value_or((chosen() + 1) % count())].choose();
}

bool Selector::nudge(int direction) {
    segments_[std::clamp(chosen() + direction, 0, count() - 1)].choose();
    return true;
}

void Selector::draw(Canvas& canvas) const {
    fillRounded(canvas, area(), theme::corner, theme::abyss.faded(0.7F));
    strokeRounded(canvas, area(), theme::corner, theme::foam.faded(0.16F + 0.3F * hover.value()));
    const Rect first = area().column(0, count());
    if (chosen() >= 0) {
        fillRounded(canvas, first.moved({first.width * std::max(0.0F, lamp_), 0}).inset(3),
                    theme::tight, mix(theme::sides.blue, theme::white, 0.15F), theme::sides.blue);
    }
    for (int index = 0; index < count(); ++index) {
        const float lit = chosen() < 0 ? 0 : 1 - std::min(1.0F, std::abs(lamp_ - toFloat(index)));
        drawInside(canvas, segments_[index].label,
                   area().column(index, count()).inset(theme::tight, 0),
                   theme::label.sized(14).centred().in(mix(theme::foam, theme::navy, lit)));
    }
}

}  // namespace battleship

#include "game/view/widgets/button.hpp"

#include <algorithm>
#include <utility>

#include "game/view/paint/materials.hpp"
#include "game/view/paint/sprites.hpp"
#include "game/view/paint/text_fitting.hpp"

namespace battleship {

Button::Button(const Rect& area, Face face, std::function<void()> action)
    : Widget(area), face_(std::move(face)), action_(std::move(action)) {}

Button& Button::changing(std::function<void(Face&)> refresh) {
    refresh_ = std::move(refresh);
    refresh_(face_);
    return *this;
}

void Button::update(float /*seconds*/) {
    if (refresh_) refresh_(face_);
}

void Button::draw(Canvas& canvas) const {
    const bool brass = face_.look == Look::Primary && enabled();
    const float light = hover.value() * (1 - press.value());
    const Rect plate = area().moved({0, press.value()});
    if (brass) {
        drawBrass(canvas, plate, light - press.value());
    } else if (enabled()) {
        drawKey(canvas, plate,
                theme::slate.dimmed(1 + theme::hoverLight * light - 0.2F * press.value()));
    } else {
        drawKey(canvas, plate, theme::steel);
    }

    const Colour ink = brass ? theme::ink : theme::foam.faded(enabled() ? 1 : 0.4F);
    const bool large = plate.height >= theme::buttonHeight;
    const TextStyle style = theme::label.sized(large ? 18 : 15).in(ink);
    const float iconSize = large ? 22 : 18;
    float iconRoom = face_.icon.empty() ? 0 : iconSize + (face_.label.empty() ? 0 : iconSize / 2);
    float labelRoom = plate.width - iconRoom - theme::pad;
    // A long label takes the icon's place and most of the margins.
    if (!face_.label.empty() && !fits(canvas, face_.label, labelRoom, style)) {
        iconRoom = 0;
        labelRoom = plate.width - (face_.align == Align::Left ? theme::wide : theme::gap);
    }
    const float contentWidth =
        iconRoom + std::min(canvas.widthOf(face_.label, style), std::max(0.0F, labelRoom));
    const float left = face_.align == Align::Left ? plate.x + theme::pad + 4 * light
                                                  : plate.centre().x - contentWidth / 2;
    if (iconRoom > 0)
        drawIcon(canvas, face_.icon, {left + iconSize / 2, plate.centre().y}, iconSize, ink);

    const TextStyle detail = theme::note.sized(13).in(ink.faded(0.9F));
    const float detailRoom = plate.right() - left - contentWidth - 2 * theme::pad;
    const Vec2 start{left + iconRoom, plate.centre().y};
    if (face_.detail.empty() || fits(canvas, face_.detail, detailRoom, detail)) {
        drawFitted(canvas, face_.label, start, labelRoom, style);
        drawFitted(canvas, face_.detail, plate.at(1, 0.5F) - Vec2{theme::pad, 0}, detailRoom,
                   detail.aligned(Align::Right));
    } else {
        drawFitted(canvas, face_.label, start - Vec2{0, 8}, labelRoom - theme::gap, style);
        drawFitted(canvas, face_.detail, start + Vec2{0, 10}, labelRoom - theme::gap, detail);
    }
}

}  // namespace battleship

#include "game/view/widgets/slider.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "game/view/paint/shapes.hpp"

namespace battleship {
namespace {

constexpr int sliderStep = 5;

}  // namespace

Rect Slider::track() const {
    return {area().x + 12, area().centre().y - 3, area().width - 84, 6};
}

void Slider::dragTo(Vec2 point) {
    percent_ = sliderStep * static_cast<int>(std::lround(
                                progress(point.x, track().x, track().right()) * 100 / sliderStep));
}

bool Slider::nudge(int direction) {
    percent_ = std::clamp(percent_ + direction * sliderStep, 0, 100);
    return true;
}

void Slider::draw(Canvas& canvas) const {
    const Vec2 knob = track().at(shown_ / 100, 0.5F);
    fillRounded(canvas, track(), 3, theme::foam.faded(0.16F));
    fillRounded(canvas, {track().x, track().y, knob.x - track().x, track().height}, 3,
                theme::sides.blue);
    fillDisc(canvas, knob, 9 + 7 * hover.value(), theme::sides.blue.faded(0.25F));
    fillDisc(canvas, knob, 9, theme::foam);
    canvas.text(fmt::format("{}%", percent_), area().at(1, 0.5F) - Vec2{theme::gap, 0},
                theme::figures.aligned(Align::Right));
}

}  // namespace battleship

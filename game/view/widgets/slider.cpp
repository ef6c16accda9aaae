#include "game/view/widgets/slider.hpp"

#include <algorithm>
#include <cmath>

#include "game/present/wording/number_words.hpp"
#include "game/view/paint/materials.hpp"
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
    constexpr int ticks = 10;
    for (int tick = 0; tick <= ticks; ++tick) {
        const Vec2 foot = track().at(toFloat(tick) / ticks, 0) - Vec2{0, 4};
        drawRule(canvas, foot - Vec2{0, tick % 5 == 0 ? 7.0F : 4}, foot, theme::mist.faded(0.6F));
    }
    drawGlass(canvas, track());
    fillRect(canvas, track().inset(1.5F).leftPart(knob.x - track().x), theme::ivory.faded(0.8F));
    drawKey(canvas, Rect::around(knob, {16, 26}),
            theme::ivory.dimmed(0.92F + 0.08F * hover.value()));
    drawRule(canvas, knob - Vec2{0, 7}, knob + Vec2{0, 7}, theme::ink, 2);
    canvas.text(inPercent(percent_), area().at(1, 0.5F) - Vec2{theme::gap, 0},
                theme::figures.sized(16).aligned(Align::Right));
}

}  // namespace battleship

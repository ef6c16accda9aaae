#include "game/view/widgets/index_card.hpp"

#include <utility>

#include "game/view/paint/materials.hpp"
#include "game/view/paint/shapes.hpp"

namespace battleship {

IndexCard::IndexCard(const Rect& area, Print print, std::function<void()> action)
    : Widget(area), print_(std::move(print)), action_(std::move(action)) {}

void IndexCard::draw(Canvas& canvas) const {
    const float light = hover.value() * (1 - press.value());
    if (light > 0) drawHalo(canvas, area(), 0, 12, theme::brightBrass.faded(0.6F * light));
    drawPaper(canvas, area(), theme::paper.dimmed(mix(0.95F, 1.04F, light)));
    print_(canvas, area());
}

}  // namespace battleship

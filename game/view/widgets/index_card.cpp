#include "game/view/widgets/index_card.hpp"

#include <utility>

#include "game/view/paint/materials.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/sprites.hpp"

namespace battleship {

IndexCard::IndexCard(const Rect& area, Print print, std::function<void()> action)
    : Widget(area), print_(std::move(print)), action_(std::move(action)) {}

void IndexCard::draw(Canvas& canvas) const {
    const float light = hover.value() * (1 - press.value());
    if (light > 0) drawHalo(canvas, area(), 0, 12, theme::brightBrass.faded(0.6F * light));
    drawPaper(canvas, area(), theme::paper.dimmed(mix(0.95F, 1.04F, light)));
    print_(canvas, area());
}

InkButton::InkButton(const Rect& area, std::string_view icon, std::function<void()> action)
    : Widget(area), icon_(icon), action_(std::move(action)) {}

void InkButton::draw(Canvas& canvas) const {
    fillRounded(canvas, area(), theme::corner, theme::inks.red.faded(hover.value()));
    drawIcon(canvas, icon_, area().centre() + Vec2{0, press.value()}, 18,
             mix(theme::faintInk, theme::foam, hover.value()));
}

}  // namespace battleship

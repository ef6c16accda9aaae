#include "game/view/widgets/ink_button.hpp"

#include <utility>

#include "game/view/paint/shapes.hpp"
#include "game/view/paint/sprites.hpp"

namespace battleship {

InkButton::InkButton(const Rect& area, std::string_view icon, std::function<void()> action)
    : Widget(area), icon_(icon), action_(std::move(action)) {}

void InkButton::draw(Canvas& canvas) const {
    fillRounded(canvas, area(), theme::corner, theme::inks.red.faded(hover.value()));
    drawIcon(canvas, icon_, area().centre() + Vec2{0, press.value()}, 18,
             mix(theme::faintInk, theme::foam, hover.value()));
}

}  // namespace battleship

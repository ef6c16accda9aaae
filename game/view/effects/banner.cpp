#include "game/view/effects/banner.hpp"

#include <utility>

#include "game/present/timing/easing.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {

void Banner::show(std::string kicker, std::string headline, Colour accent, float height) {
    kicker_ = std::move(kicker);
    headline_ = std::move(headline);
    accent_ = accent;
    height_ = height;
    age_ = 0;
}

void Banner::draw(Canvas& canvas, const Rect& board) const {
    if (age_ >= lifetime) return;
    const float arrival = easeOut(progress(age_, 0.05F, 0.4F));
    const Canvas::Layer layer(canvas, arrival * (1 - progress(age_, lifetime - 0.3F, lifetime)));
    const Rect ribbon =
        Rect::around(board.at(0.5F, height_), {board.width * mix(0.5F, 1, arrival), 68});
    fillRibbon(canvas, ribbon, theme::abyss.faded(0.88F));
    for (const float edge : {ribbon.y, ribbon.bottom() - 2})
        fillRibbon(canvas, {ribbon.x, edge, ribbon.width, 2}, accent_);
    const float room = board.width * 0.8F;
    drawFitted(canvas, kicker_, ribbon.centre() + Vec2{0, -17}, room,
               theme::caption.in(accent_).centred());
    drawFitted(canvas, headline_, ribbon.centre() + Vec2{0, 9}, room,
               theme::title.sized(28).centred());
}

}  // namespace battleship

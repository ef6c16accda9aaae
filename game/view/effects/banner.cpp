#include "game/view/effects/banner.hpp"

#include <utility>

#include "game/present/timing/easing.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {

void Banner::show(Words words, Colour accent, float height) {
    words_ = std::move(words);
    accent_ = accent;
    height_ = height;
    age_ = 0;
}

void Banner::draw(Canvas& canvas, const Rect& board) const {
    if (age_ >= lifetime) return;
    const float arrival = easeOut(progress(age_, 0.05F, 0.4F));
    const Canvas::Layer layer(canvas, arrival * (1 - progress(age_, lifetime - 0.3F, lifetime)));
    const Rect ribbon = Rect::around(
        board.at(0.5F, height_),
        {board.width * mix(0.5F, 1, arrival), words_.footnote.empty() ? 68.0F : 88.0F});
    fillRibbon(canvas, ribbon, theme::abyss.faded(0.88F));
    for (const float edge : {ribbon.y, ribbon.bottom() - 2})
        fillRibbon(canvas, {ribbon.x, edge, ribbon.width, 2}, accent_);
    const float room = board.width * 0.8F;
    drawFitted(canvas, words_.kicker, ribbon.at(0.5F, 0) + Vec2{0, 17}, room,
               theme::caption.in(accent_).centred());
    drawFitted(canvas, words_.headline, ribbon.at(0.5F, 0) + Vec2{0, 43}, room,
               theme::title.sized(28).centred());
    drawFitted(canvas, words_.footnote, ribbon.at(0.5F, 0) + Vec2{0, 71}, room,
               theme::label.sized(14).in(theme::brightBrass).centred());
}

}  // namespace battleship

#include "game/view/effects/banner.hpp"

#include <algorithm>
#include <utility>

#include "game/present/timing/easing.hpp"
#include "game/view/paint/materials.hpp"
#include "game/view/paint/paperwork.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {

void Banner::show(Words words, Colour ink, Edge edge) {
    words_ = std::move(words);
    ink_ = ink;
    edge_ = edge;
    age_ = 0;
}

void Banner::draw(Canvas& canvas, const Rect& board, bool calm) const {
    if (age_ >= lifetime) return;
    const float presence = easeOut(progress(age_, 0.05F, 0.3F)) *
                           easeInOut(progress(age_, lifetime, lifetime - 0.25F));
    const float slide = calm ? 0 : theme::pad * (1 - presence);
    const Canvas::Layer layer(canvas, presence, {0, edge_ == Edge::Top ? -slide : slide});

    const float height = words_.footnote.empty() ? 72 : 90;
    const Rect room = board.inset(theme::gap);
    const Rect slip =
        Rect::around((edge_ == Edge::Top ? room.topPart(height) : room.bottomPart(height)).centre(),
                     {std::min(room.width, 300.0F), height});
    drawPaper(canvas, slip);
    Rect rest = slip.inset(12, 6);
    drawFitted(canvas, words_.kicker, rest.cutTop(18, 2).centre(), rest.width,
               theme::typed.centred());
    const Rect stamp = rest.cutTop(37, 2);
    drawFitted(canvas, words_.footnote, rest.centre(), rest.width, theme::typed.centred());

    // The stamp comes down once the slip has landed.
    const float pressed = easeOut(progress(age_, 0.2F, 0.35F));
    const Canvas::Layer stamping(canvas, pressed, {0, calm ? 0 : -6 * (1 - pressed)});
    drawStamp(canvas, words_.headline, stamp, ink_);
}

}  // namespace battleship

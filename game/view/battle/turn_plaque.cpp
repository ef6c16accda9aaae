#include "game/view/battle/turn_plaque.hpp"

#include <array>
#include <cmath>
#include <utility>

#include "engine/text/unicode.hpp"
#include "game/present/layout/screen_layout.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {

void TurnPlaque::update(float seconds, Content content) {
    if (content.headline != content_.headline) arrival_.restart();
    colour_ = content_.headline.empty() ? content.colour
                                        : mix(colour_, content.colour, closingShare(seconds, 0.2F));
    content_ = std::move(content);
    arrival_.follow(true, seconds);
    time_.advance(seconds);
}

void TurnPlaque::draw(Canvas& canvas) const {
    const Rect& area = layout::battle.plaque;
    fillRounded(canvas, area, theme::corner, mix(theme::navy, colour_, 0.2F), theme::navy);
    strokeRounded(canvas, area, theme::corner, colour_.faded(0.85F));

    const TextStyle advice = content_.adviceIsWarning
                                 ? theme::label.sized(14).in(theme::bad).centred()
                                 : theme::note.sized(13).in(theme::foam).centred();
    if (!fits(canvas, content_.advice, area.width - 20, advice))
        return drawCentredParagraph(canvas, content_.advice, area.inset(10, 4), advice);
    drawFitted(canvas, content_.advice, area.centre() + Vec2{0, 14}, area.width - 20, advice);

    const float forward = content_.shooter == Side::Blue ? 1.0F : -1.0F;
    const Canvas::Layer layer(canvas, mix(0.3F, 1, arrival_.value()),
                              {-10 * forward * (1 - arrival_.value()), 0});
    drawFitted(canvas, upperCase(content_.headline), area.centre() + Vec2{0, -9}, area.width - 90,
               theme::heading.sized(22).in(colour_).centred());
    for (int index = 0; index < 3; ++index) {
        const Vec2 tip =
            area.centre() + Vec2{forward * (area.width / 2 - 30 + 8 * toFloat(index)), -9};
        const float pulse = 0.6F + 0.4F * std::sin(time_.seconds() * 4 - toFloat(index));
        strokePath(canvas,
                   std::array{tip + Vec2{-6 * forward, -7}, tip, tip + Vec2{-6 * forward, 7}},
                   colour_.faded(pulse), 2);
    }
}

}  // namespace battleship

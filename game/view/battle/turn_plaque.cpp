#include "game/view/battle/turn_plaque.hpp"

#include <array>
#include <cmath>
#include <utility>

#include "engine/text/unicode.hpp"
#include "game/view/paint/materials.hpp"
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

void TurnPlaque::draw(Canvas& canvas, const Rect& area, bool stacked) const {
    drawGlass(canvas, area, mix(theme::glass, colour_, 0.14F));
    const TextStyle advice = content_.adviceIsWarning
                                 ? theme::label.sized(14).in(theme::bad).centred()
                                 : theme::note.sized(13).in(theme::foam).centred();
    if (!fits(canvas, content_.advice, area.width - 20, advice))
        return drawCentredParagraph(canvas, content_.advice, area.inset(10, 4), advice);
    drawFitted(canvas, content_.advice, area.centre() + Vec2{0, 13}, area.width - 20, advice);

    const float towardsRed = content_.shooter == Side::Blue ? 1.0F : -1.0F;
    const Vec2 forward = (stacked ? Vec2{0, -1} : Vec2{1, 0}) * towardsRed;
    const Canvas::Layer layer(canvas, mix(0.3F, 1, arrival_.value()),
                              {-10 * towardsRed * (1 - arrival_.value()), 0});
    drawFitted(canvas, upperCase(content_.headline), area.centre() + Vec2{0, -8}, area.width - 90,
               theme::heading.sized(21).in(colour_).centred());
    const Vec2 middle = area.centre() + Vec2{towardsRed * (area.width / 2 - 26), -8};
    for (int index = -1; index <= 1; ++index) {
        const Vec2 tip = middle + forward * (3 + (stacked ? 5.0F : 8.0F) * toFloat(index));
        const Vec2 wing = forward.perpendicular() * 7;
        const float pulse = 0.6F + 0.4F * std::sin(time_.seconds() * 4 - toFloat(index));
        strokePath(canvas, std::array{tip - forward * 6 - wing, tip, tip - forward * 6 + wing},
                   colour_.faded(pulse), 2);
    }
}

}  // namespace battleship

#include "game/view/widgets/card.hpp"

#include <utility>

#include "engine/text/unicode.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/sprites.hpp"
#include "game/view/paint/text_fitting.hpp"

namespace battleship {

Card::Card(const Rect& area, Face face, Condition isChosen, std::function<void()> choose)
    : Widget(area),
      face_(std::move(face)),
      isChosen_(std::move(isChosen)),
      choose_(std::move(choose)),
      chosen_(theme::quickFade, isChosen_() ? 1 : 0) {}

void Card::draw(Canvas& canvas) const {
    // A narrow card trades margin, and some of its picture, for its words.
    const bool narrow = area().width < 180;
    const float wordsHeight = narrow ? 108 : 90;
    const float chosen = chosen_.value();
    const Rect plate = area().moved({0, press.value() - 2 * hover.value()});
    const Colour top = mix(theme::slate, face_.accent, 0.24F * chosen + 0.08F * hover.value());
    drawHalo(canvas, plate, theme::corner, 10, face_.accent.faded(0.35F * chosen));
    fillRounded(canvas, plate, theme::corner, top.faded(0.95F), theme::panel);
    strokeRounded(canvas, plate, theme::corner,
                  mix(theme::foam.faded(0.16F + 0.3F * hover.value()), face_.accent, chosen),
                  1 + chosen);

    const Rect inside = plate.inset(narrow ? 10 : 14, 10);
    const float wordsTop = inside.bottom() - wordsHeight;
    face_.illustrate(canvas, {inside.x, inside.y, inside.width, wordsTop - inside.y},
                     mix(theme::mist, face_.accent, chosen));
    drawCentredParagraph(canvas, upperCase(face_.title), {inside.x, wordsTop - 2, inside.width, 32},
                         theme::heading.sized(18));
    drawParagraph(canvas, face_.description,
                  {inside.x, wordsTop + 29, inside.width, wordsHeight - 28},
                  theme::note.in(mix(theme::mist, theme::foam, chosen)));

    const Canvas::Layer tick(canvas, chosen);
    const Vec2 badge = plate.at(1, 0) + Vec2{-18, 18};
    fillDisc(canvas, badge, 10, face_.accent);
    drawIcon(canvas, "check", badge, 14, theme::navy);
}

}  // namespace battleship

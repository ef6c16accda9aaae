#include "game/view/widgets/card.hpp"

#include <algorithm>
#include <utility>

#include "game/view/paint/materials.hpp"
#include "game/view/paint/paperwork.hpp"
#include "game/view/paint/shapes.hpp"

namespace battleship {

Card::Card(const Rect& area, Face face, Condition isChosen, std::function<void()> choose)
    : Widget(area),
      face_(std::move(face)),
      isChosen_(std::move(isChosen)),
      choose_(std::move(choose)),
      chosen_(theme::quickFade, isChosen_() ? 1 : 0) {}

void Card::draw(Canvas& canvas) const {
    const float chosen = chosen_.value();
    const float light = std::max(chosen, 0.45F * hover.value());
    const Rect sheet = area().moved({0, press.value() - 4 * light});
    if (chosen > 0)
        drawHalo(canvas, sheet.inset(-3), 3, 12, theme::brightBrass.faded(0.5F * chosen));
    drawPaper(canvas, sheet, face_.stock.dimmed(mix(0.88F, 1.04F, light)));
    face_.print(canvas, sheet, chosen);
    const Canvas::Layer ticked(canvas, chosen);
    strokeRounded(canvas, sheet.inset(-3), 3, theme::brightBrass, 3);
    const Vec2 corner = sheet.at(1, 0) + Vec2{-12, 12};
    fillRect(canvas, Rect::around(corner, {26, 26}), theme::brightBrass);
    drawPencil(canvas, PencilMark::Tick, Rect::around(corner, {22, 22}), theme::ink);
}

}  // namespace battleship

#include "game/view/battle/radio_panel.hpp"

#include "game/language/translation.hpp"
#include "game/present/timing/easing.hpp"
#include "game/view/paint/chrome.hpp"
#include "game/view/paint/sprites.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {

void RadioPanel::update(float seconds, const PerSide<Remark>& messages) {
    for (const Side side : bothSides)
        ages_[side] = messages[side] == messages_[side] ? ages_[side] + seconds : 0;
    messages_ = messages;
}

void RadioPanel::draw(Canvas& canvas, const Rect& area) const {
    drawPanel(canvas, area);
    for (const Side side : bothSides) {
        const Rect row = area.inset(12, 2).row(side == Side::Blue ? 0 : 1, 2);
        const Rect words = row.rightPart(row.width - 62);
        const float freshness = messages_[side].text.empty() ? 0 : 1 - progress(ages_[side], 2, 4);
        drawIcon(canvas, "radio", row.at(0, 0.5F) + Vec2{9, 0}, 18,
                 theme::sides[side].faded(mix(0.5F, 1, freshness)));
        canvas.text(callSign(side), row.at(0, 0.5F) + Vec2{25, 0},
                    theme::figures.sized(13).in(theme::sides[side]));
        if (messages_[side].text.empty()) {
            drawInside(canvas, tr("Standing by."), words, theme::note);
            continue;
        }
        const float arrival = easeOut(progress(ages_[side], 0, 0.25F));
        const Canvas::Layer layer(canvas, mix(0.2F, 1, arrival), {10 * (1 - arrival), 0});
        drawCentredParagraph(canvas, messages_[side].text, words,
                             theme::note.in(mix(theme::mist, theme::white, freshness)));
    }
}

}  // namespace battleship

#include "game/view/battle/radio_panel.hpp"

#include <algorithm>

#include "engine/text/unicode.hpp"
#include "game/language/translation.hpp"
#include "game/present/timing/easing.hpp"
#include "game/view/paint/materials.hpp"
#include "game/view/paint/sprites.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {

PerSide<bool> RadioPanel::update(float seconds, const PerSide<Remark>& messages) {
    PerSide<bool> spoke{};
    for (const Side side : bothSides) {
        spoke[side] = messages[side] != messages_[side];
        ages_[side] = spoke[side] ? 0 : ages_[side] + seconds;
    }
    messages_ = messages;
    return spoke;
}

void RadioPanel::draw(Canvas& canvas, const Rect& area, Side side, const Nameplate& speaker) const {
    const bool silent = messages_[side].words.text.empty();
    const float arrival = silent ? 1 : easeOut(progress(ages_[side], 0, 0.3F));
    const float freshness = silent ? 0 : 1 - progress(ages_[side], 2, 4);
    const Colour stock = mix(theme::paper, theme::sides[side], 0.1F);
    const Canvas::Layer fedOut(canvas, 1, {0, 8 * (1 - arrival)});
    drawPaper(canvas, area, stock.dimmed(mix(0.84F, 1, freshness)));

    Rect words = area.inset(8, 2);
    const float emblem = std::min(words.height - 6, area.width / 6);
    drawSprite(canvas, {{speaker.emblem}}, {words.cutLeft(emblem, 7).centre(), {emblem, emblem}});
    if (area.height > 64) {
        const TextStyle printed = theme::caption.sized(11).in(theme::inks[side]);
        const std::string from = upperCase(tr("From {sender}", speaker.signature));
        const bool roomy = fits(canvas, from, words.width, printed);
        drawInside(canvas, roomy ? from : upperCase(speaker.signature), words.cutTop(17, -1),
                   printed);
    }
    const Canvas::Layer typing(canvas, mix(0.2F, 1, arrival));
    const std::string placeholder = speaker.isRemote ? tr("No message yet.") : tr("Standing by.");
    drawCentredParagraph(canvas, silent ? placeholder : tr(messages_[side].words), words,
                         theme::typed.in(silent ? theme::faintInk : theme::ink));
}

}  // namespace battleship

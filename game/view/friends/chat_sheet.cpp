#include "game/view/friends/chat_sheet.hpp"

#include "game/language/translation.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/view/paint/materials.hpp"
#include "game/view/paint/text_fitting.hpp"

namespace battleship {

void drawChatSheet(Canvas& canvas, const Rect& sheet, const ChatBox& chat, const Setup& setup) {
    constexpr TextStyle style = theme::typed.sized(16);
    const std::vector<ChatBox::Line> lines = chat.lines();
    drawPaper(canvas, sheet);
    Rect words = sheet.inset(theme::pad, theme::gap);
    if (lines.empty() && !chat.isMuted())
        drawInside(canvas, tr("Nothing has been said yet."), words,
                   style.in(theme::faintInk).centred());
    Rect names = words.cutLeft(130, 12);
    const Side other = setup.remoteSide().value();
    for (auto line = lines.rbegin(); line != lines.rend(); ++line) {
        const float height = wrappedHeight(canvas, line->text, words.width, style);
        if (height > words.height) return;
        const Side side = line->own ? opponent(other) : other;
        drawFitted(canvas, seatName(setup, side),
                   names.cutBottom(height, 5).at(1, 0) + Vec2{0, lineHeight(style) / 2},
                   names.width, theme::label.sized(15).in(theme::inks[side]).aligned(Align::Right));
        drawParagraph(canvas, line->text, words.cutBottom(height, 5), style);
    }
}

}  // namespace battleship

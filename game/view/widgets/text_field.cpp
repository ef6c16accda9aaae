#include "game/view/widgets/text_field.hpp"

#include <utility>

#include "engine/text/unicode.hpp"
#include "game/view/paint/materials.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/text_fitting.hpp"

namespace battleship {

TextField::TextField(const Rect& area, TextEntry& entry, std::string prompt,
                     std::function<void()> submit)
    : Widget(area), entry_(entry), prompt_(std::move(prompt)), submit_(std::move(submit)) {}

bool TextField::take(const Input& input, Controls& controls) {
    clicked_ = input.fromPointer();
    if (input.is(Input::Kind::Press) && area().contains(input.at)) controls.focus(this);
    // Elsewhere the space bar presses a button.
    const bool hasFocus = controls.focused() == this;
    if (input.is(Key::Space) || (input.is(' ') && !hasFocus)) return hasFocus;
    if (!entry_.edit(input)) return false;
    controls.focus(this);
    return true;
}

void TextField::draw(Canvas& canvas) const {
    constexpr TextStyle style = theme::typed.sized(16);
    const Rect line = area().inset(12, area().height / 2 - 12);
    const std::u32string_view all = entry_.characters();
    const auto widthOf = [&](std::size_t from, std::size_t to) {
        return canvas.widthOf(encodeUtf8(all.substr(from, to - from)), style);
    };
    std::size_t first = entry_.caret();
    std::size_t end = first;
    float room = line.width;
    while (first > 0 && widthOf(first - 1, first) <= room) {
        room -= widthOf(first - 1, first);
        --first;
    }
    for (; end < all.size() && widthOf(end, end + 1) <= room; ++end) room -= widthOf(end, end + 1);

    drawPaper(canvas, area());
    if (all.empty())
        drawInside(canvas, prompt_, line.inset(4, 0),
                   theme::typed.in(theme::faintInk.faded(0.75F)));
    if (entry_.selected() && showsCaret_())
        fillRect(canvas, line.leftPart(widthOf(first, end)).inset(-2, 0),
                 theme::sides.blue.faded(0.4F));
    canvas.text(encodeUtf8(all.substr(first, end - first)), line.at(0, 0.5F), style);
    if (!showsCaret_()) return;
    const Vec2 caret{widthOf(first, entry_.caret()) + 1, 0};
    drawRule(canvas, line.at(0, 0) + caret, line.at(0, 1) + caret, theme::ink, 1.5F);
}

void TextField::dragTo(Vec2 /*point*/) {
    entry_.suggest(entry_.text());
}

void TextField::activate() {
    if (!clicked_) submit_();
}

bool TextField::nudge(int direction) {
    entry_.moveCaret(direction);
    return true;
}

}  // namespace battleship

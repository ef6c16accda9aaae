#include "game/view/chrome.hpp"

#include <algorithm>

#include "game/present/wording.hpp"
#include "game/view/shapes.hpp"
#include "game/view/text.hpp"
#include "game/view/theme.hpp"

namespace battleship {

void drawPanel(Canvas& canvas, const Rect& area) {
    fillRounded(canvas, area, theme::corner, mix(theme::panel, theme::slate, 0.22F), theme::panel);
    strokeRounded(canvas, area, theme::corner, theme::hairline);
}

void drawDialog(Canvas& canvas, const Rect& area, std::string_view title) {
    drawHalo(canvas, area, theme::corner, 36, theme::black.faded(0.45F));
    fillRounded(canvas, area, theme::corner, mix(theme::navy, theme::slate, 0.35F), theme::navy);
    strokeRounded(canvas, area, theme::corner, theme::foam.faded(0.2F));
    drawInside(canvas, upperCase(title),
               {area.x + theme::wide, area.y + theme::pad, area.width - 2 * theme::wide, 40},
               theme::title.sized(26).centred());
    fillRibbon(canvas, {area.x + theme::wide, area.y + 64, area.width - 2 * theme::wide, 1},
               theme::brass.faded(0.6F));
}

void drawScreenTitle(Canvas& canvas, std::string_view title, std::string_view subtitle) {
    constexpr float left = 48;
    constexpr float width = 820;
    drawTopShade(canvas);
    drawOnSea(canvas, upperCase(title), {left, 34}, width, theme::title);
    drawOnSea(canvas, subtitle, {left, 64}, width, theme::note.in(theme::foam));
}

void drawSectionTitle(Canvas& canvas, std::string_view title, Vec2 at, float width, Colour colour) {
    const std::string capitals = upperCase(title);
    drawFitted(canvas, capitals, at, width, theme::caption.in(colour));
    const float taken = canvas.widthOf(capitals, theme::caption) + theme::gap;
    if (taken < width) drawRule(canvas, at + Vec2{taken, 0}, at + Vec2{width, 0}, theme::hairline);
}

void drawTag(Canvas& canvas, std::string_view text, Vec2 at, Colour colour) {
    const Rect room = canvas.viewport().bounds().inset(theme::tight);
    const TextStyle style = theme::note.in(colour).centred();
    Rect plate =
        Rect::around(at, {std::min(canvas.widthOf(text, style) + theme::wide, room.width), 28});
    plate.x = std::max(room.x, std::min(plate.x, room.right() - plate.width));
    fillRounded(canvas, plate, theme::corner, theme::abyss.faded(0.95F));
    strokeRounded(canvas, plate, theme::corner, colour.faded(0.5F));
    drawInside(canvas, text, plate.inset(theme::gap, 0), style);
}

void drawTopShade(Canvas& canvas) {
    const Rect window = canvas.viewport().bounds();
    const Colour shade = theme::abyss.faded(0.62F);
    fillRect(canvas, {window.x, window.y, window.width, 30 - window.y}, shade);
    fillDown(canvas, {window.x, 30, window.width, 80}, shade, shade.faded(0));
}

}  // namespace battleship

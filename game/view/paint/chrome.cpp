#include "game/view/paint/chrome.hpp"

#include <algorithm>

#include "engine/text/unicode.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/sprites.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {

void drawPanel(Canvas& canvas, const Rect& area) {
    fillRounded(canvas, area, theme::corner, mix(theme::panel, theme::slate, 0.22F), theme::panel);
    strokeRounded(canvas, area, theme::corner, theme::hairline);
}

void drawDialog(Canvas& canvas, const Rect& area, std::string_view title) {
    drawHalo(canvas, area, theme::corner, 36, theme::black.faded(0.45F));
    fillRounded(canvas, area, theme::corner, mix(theme::navy, theme::slate, 0.35F), theme::navy);
    strokeRounded(canvas, area, theme::corner, theme::foam.faded(0.2F));
    Rect inside = area.inset(theme::wide, theme::pad);
    drawInside(canvas, upperCase(title), inside.cutTop(40, theme::gap),
               theme::title.sized(26).centred());
    fillRibbon(canvas, inside.topPart(1), theme::brass.faded(0.6F));
}

void drawScreenTitle(Canvas& canvas, std::string_view title, std::string_view subtitle) {
    constexpr float left = 48;
    constexpr float width = 1040;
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

void drawStatistic(Canvas& canvas, const Rect& area, std::string_view name, std::string_view figure,
                   std::string_view note) {
    drawPanel(canvas, area);
    canvas.text(upperCase(name), area.at(0.5F, 0.18F), theme::caption.centred());
    canvas.text(figure, area.at(0.5F, 0.5F),
                theme::label.sized(32).in(theme::brightBrass).centred());
    drawInside(canvas, note, Rect::around(area.at(0.5F, 0.83F), {area.width - theme::pad, 31}),
               theme::note.sized(13).centred());
}

void drawCaption(Canvas& canvas, const Rect& area, std::string_view text, const TextStyle& style,
                 float margin) {
    drawPanel(canvas, area);
    drawCentredParagraph(canvas, text, area.inset(theme::pad, margin), style.centred());
}

void drawTextField(Canvas& canvas, const Rect& area, const std::string& text,
                   std::string_view ending) {
    fillRounded(canvas, area, theme::corner, theme::abyss);
    strokeRounded(canvas, area, theme::corner, theme::foam.faded(0.4F));
    Rect inside = area.inset(12, 0);
    const Rect right = inside.cutRight(40);
    drawInside(canvas, text + '|', inside, theme::body);
    drawInside(canvas, ending, right, theme::note.aligned(Align::Right));
}

void drawProgress(Canvas& canvas, std::string_view task, float share) {
    const Rect panel = Rect::around(stage.centre(), {440, 104});
    const Rect bar = Rect::around(panel.at(0.5F, 0.68F), {panel.width - 2 * theme::wide, 8});
    drawPanel(canvas, panel);
    drawFitted(canvas, upperCase(task), panel.at(0.5F, 0.34F), bar.width, theme::heading.centred());
    fillRounded(canvas, bar, 4, theme::hairline);
    fillRounded(canvas, bar.leftPart(bar.width * share), 4, theme::brass);
}

void drawEmptyState(Canvas& canvas, std::string_view icon, std::string_view headline,
                    std::string_view advice) {
    const Rect panel = Rect::around(stage.centre(), {520, 200});
    drawPanel(canvas, panel);
    drawIcon(canvas, icon, panel.at(0.5F, 0.3F), 56, theme::mist);
    canvas.text(upperCase(headline), panel.at(0.5F, 0.62F), theme::heading.centred());
    drawFitted(canvas, advice, panel.at(0.5F, 0.79F), panel.width - theme::pad,
               theme::note.centred());
}

}  // namespace battleship

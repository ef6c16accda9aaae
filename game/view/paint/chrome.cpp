#include "game/view/paint/chrome.hpp"

#include <algorithm>

#include "engine/text/unicode.hpp"
#include "game/view/paint/fittings.hpp"
#include "game/view/paint/materials.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/sprites.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {

void drawPanel(Canvas& canvas, const Rect& area) {
    drawSteel(canvas, area);
}

void drawRail(Canvas& canvas, const Rect& area) {
    if (area.height <= 0) return;
    // Three of its edges lie outside the window.
    constexpr float overhang = 16;
    const bool atTop = area.centre().y < stage.centre().y;
    drawSteel(canvas, {area.x - overhang, area.y - (atTop ? overhang : 0),
                       area.width + 2 * overhang, area.height + overhang});
    canvas.hideSea(area);
    const Rect trim = atTop ? area.bottomPart(3) : area.topPart(3);
    fillDown(canvas, trim, theme::brass.dimmed(0.86F), theme::brass.dimmed(0.42F));
    const float seam = atTop ? area.y + 5 : area.bottom() - 5;
    drawRivets(canvas, {area.x + 12, seam}, {area.right() - 12, seam}, 40);
}

void drawDialog(Canvas& canvas, const Rect& area, std::string_view title) {
    drawHalo(canvas, area, theme::corner, 36, theme::black.faded(0.5F));
    drawSteel(canvas, area);
    const Rect seam = area.inset(11);
    drawRivets(canvas, seam.at(0, 0), seam.at(0, 1), 56);
    drawRivets(canvas, seam.at(1, 0), seam.at(1, 1), 56);
    Rect inside = area.inset(theme::wide, theme::pad);
    drawInside(canvas, upperCase(title), inside.cutTop(40, theme::gap),
               theme::title.sized(26).centred());
    fillDown(canvas, inside.topPart(2), theme::brass.dimmed(0.86F), theme::brass.dimmed(0.42F));
}

void drawScreenTitle(Canvas& canvas, const layout::Page& page, std::string_view title,
                     std::string_view subtitle) {
    drawRail(canvas, page.topRail);
    const Rect& heading = page.heading;
    drawFitted(canvas, upperCase(title), heading.at(0, 0.3F), heading.width,
               theme::title.sized(24));
    drawFitted(canvas, subtitle, heading.at(0, 0.8F), heading.width, theme::note);
}

void drawPage(Canvas& canvas, const layout::Page& page, std::string_view title,
              std::string_view subtitle, const Rect& board) {
    drawChartTable(canvas, page.betweenRails(), board);
    drawRail(canvas, page.bottomRail);
    drawScreenTitle(canvas, page, title, subtitle);
}

void drawSectionTitle(Canvas& canvas, std::string_view title, Vec2 at, float width, Colour colour) {
    const std::string capitals = upperCase(title);
    drawFitted(canvas, capitals, at, width, theme::caption.in(colour));
    const float taken = canvas.widthOf(capitals, theme::caption) + theme::gap;
    if (taken < width)
        drawRule(canvas, at + Vec2{taken, 0}, at + Vec2{width, 0}, colour.faded(0.25F));
}

void drawTag(Canvas& canvas, std::string_view text, Vec2 at, Colour colour) {
    const Rect room = canvas.viewport().bounds().inset(theme::tight);
    const TextStyle style = theme::note.in(colour).centred();
    Rect plate =
        Rect::around(at, {std::min(canvas.widthOf(text, style) + theme::wide, room.width), 28});
    plate.x = std::max(room.x, std::min(plate.x, room.right() - plate.width));
    drawKey(canvas, plate, theme::glass.dimmed(1.5F));
    drawInside(canvas, text, plate.inset(theme::gap, 0), style);
}

void drawStatistic(Canvas& canvas, const Rect& area, std::string_view name, std::string_view figure,
                   std::string_view note) {
    drawGlass(canvas, area);
    canvas.text(upperCase(name), area.at(0.5F, 0.18F), theme::caption.centred());
    canvas.text(figure, area.at(0.5F, 0.5F),
                theme::label.sized(32).in(theme::brightBrass).centred());
    drawInside(canvas, note, Rect::around(area.at(0.5F, 0.83F), {area.width - theme::pad, 31}),
               theme::note.sized(13).centred());
}

void drawProgress(Canvas& canvas, std::string_view task, float share) {
    const Rect panel = Rect::around(stage.centre(), {440, 104});
    const Rect gauge = Rect::around(panel.at(0.5F, 0.68F), {panel.width - 2 * theme::wide, 14});
    drawPanel(canvas, panel);
    drawScrews(canvas, panel.inset(12));
    drawFitted(canvas, upperCase(task), panel.at(0.5F, 0.34F), gauge.width,
               theme::heading.centred());
    drawGlass(canvas, gauge);
    fillRounded(canvas, gauge.inset(3).leftPart((gauge.width - 6) * share), 1, theme::brightBrass,
                theme::brass);
}

void drawEmptyState(Canvas& canvas, std::string_view icon, std::string_view headline,
                    std::string_view advice) {
    const Rect sheet = Rect::around(stage.centre(), {520, 210});
    drawPaper(canvas, sheet);
    drawPaperClip(canvas, sheet.at(0.08F, 0));
    drawIcon(canvas, icon, sheet.at(0.5F, 0.27F), 56, theme::faintInk);
    drawFitted(canvas, upperCase(headline), sheet.at(0.5F, 0.56F), sheet.width - theme::pad,
               theme::heading.in(theme::ink).centred());
    drawCentredParagraph(canvas, advice, sheet.inset(theme::wide, theme::pad).bottomPart(52),
                         theme::typed.centred());
}

}  // namespace battleship

#include "game/view/campaign/orders_panel.hpp"

#include <algorithm>

#include "engine/text/unicode.hpp"
#include "game/view/campaign/stars.hpp"
#include "game/view/paint/materials.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/sprites.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {
namespace {

void printOrder(Canvas& canvas, Rect row, const OrderLine& line, bool isMain) {
    const bool failed = line.state == ObjectiveState::Failed;
    const Vec2 mark = row.cutLeft(24, 6).centre();
    if (failed) {
        drawIcon(canvas, "close", mark, 20, theme::redPencil);
    } else {
        drawStar(canvas, mark, 22, line.state == ObjectiveState::Met, theme::faintInk);
    }
    if (!line.count.empty()) {
        const TextStyle style = theme::label.in(theme::inks.red).aligned(Align::Right);
        drawInside(canvas, line.count, row.cutRight(canvas.widthOf(line.count, style) + 2, 6),
                   style);
    }
    drawCentredParagraph(
        canvas, line.text, row,
        (isMain ? theme::label : theme::printed).in(theme::ink.faded(failed ? 0.62F : 1)));
}

}  // namespace

void printOrdersHeading(Canvas& canvas, Rect& area, std::string_view kicker, std::string_view title,
                        float gap) {
    drawInside(canvas, upperCase(kicker), area.cutTop(18), theme::caption.in(theme::inks.red));
    const Rect row = area.cutTop(34, gap);
    drawInside(canvas, upperCase(title), row.leftPart(row.width - 24),
               theme::title.sized(25).in(theme::ink));
    const Vec2 rise{0, gap - 1};
    drawRule(canvas, area.at(0, 0) - rise, area.at(1, 0) - rise, theme::ink, 2);
}

void printOrders(Canvas& canvas, const Rect& area, std::span<const OrderLine> lines) {
    Rect rest = area;
    const float pitch = area.height / (toFloat(lines.size()) + 0.4F);
    for (std::size_t place = 0; place < lines.size(); ++place) {
        const Rect row = rest.cutTop(place == 0 ? 1.4F * pitch : pitch);
        if (place > 0) drawRule(canvas, row.at(0, 0), row.at(1, 0), theme::ink.faded(0.18F));
        printOrder(canvas, row, lines[place], place == 0);
    }
}

void drawOrdersStrip(Canvas& canvas, Rect strip, std::span<const OrderLine> lines) {
    const float each = 0.54F * strip.width / std::max(1.0F, toFloat(lines.size()) - 1);
    for (std::size_t place = lines.size(); place-- > 0;) {
        const Rect slip = place == 0 ? strip : strip.cutRight(each - theme::gap, theme::gap);
        drawPaper(canvas, slip, place == 0 ? theme::manila : theme::paper.dimmed(0.92F));
        printOrder(canvas, slip.inset(theme::gap, 1), lines[place], place == 0);
    }
}

void drawAdvice(Canvas& canvas, const Rect& area, const std::string& advice) {
    drawPaper(canvas, area, theme::brightBrass);
    Rect words = area.inset(8, 3);
    drawIcon(canvas, "help", words.cutLeft(22, 8).centre(), 22, theme::inks.blue);
    drawCentredParagraph(canvas, advice, words.inset(0, 2), theme::printed);
}

}  // namespace battleship
